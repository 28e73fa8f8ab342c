package org.flexipq.zk.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.flexipq.api.Identification;
import org.flexipq.api.IdentificationException;
import org.flexipq.api.Party;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.IdentificationSpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"Stern-paper", "Veron-paper", "Veron-L1", "CVE-paper"})
class IdentificationTest {
  private static final IdentificationSpec TERMS = new IdentificationSpec(32, new byte[] {1});

  private final Codes codes;
  private final Identification engine;

  IdentificationTest(String name) throws Exception {
    codes = new Codes(name);
    engine = Registry.getIdentification(codes.set.algorithm());
  }

  @Test
  void honestProverPassesRoundByRoundAndAllAtOnce() throws Exception {
    boolean cve = codes.set.scheme == CodeScheme.CVE;

    assertThat(converse(prover(TERMS), verifier(TERMS))).hasSize(cve ? 4 * 33 + 1 : 2 * 55 + 1);
    assertThat(converse(prover(TERMS.withAllAtOnce()), verifier(TERMS.withAllAtOnce())))
        .hasSize(cve ? 5 : 3);
  }

  @Test
  void otherKeyContextOrTermsFail() throws Exception {
    PrivateKey other = codes.set.generate(Samples.random(2), Progress.NONE).getPrivate();

    for (Party impostor :
        List.of(
            engine.newProver(other, TERMS),
            prover(new IdentificationSpec(32, new byte[] {2})),
            prover(new IdentificationSpec(8, new byte[] {1})))) {
      Party verifier = verifier(TERMS);
      assertThatThrownBy(() -> converse(impostor, verifier))
          .hasMessageContaining("the proof is wrong");
      assertThat(verifier.isComplete()).isFalse();
    }
  }

  @Test
  void replayedRunFails() throws Exception {
    List<byte[]> recorded = converse(prover(TERMS), verifier(TERMS));
    Party verifier = engine.newVerifier(codes.key.publicKey(), TERMS, Samples.random(2));
    verifier.start();

    assertThatThrownBy(
            () -> {
              for (int i = 0; i < recorded.size(); i += 2) {
                verifier.receive(recorded.get(i));
              }
            })
        .isInstanceOf(IdentificationException.class);
  }

  @Test
  void equalRandomnessNeverRepeatsACommitment() throws Exception {
    assertThat(prover(TERMS).start().orElseThrow())
        .isNotEqualTo(prover(TERMS).start().orElseThrow());
  }

  @Test
  void proverAnswersNothingAfterABadMessage() throws Exception {
    byte[] good = {0, 0, 0, 1, 1};
    Map<String, byte[]> bad =
        Map.of(
            "out of order", new byte[] {0, 0, 0, 3, 1},
            "not from 4 to 5", new byte[6],
            "has 0 bytes", new byte[0],
            "malformed", Arrays.copyOf(good, 4),
            "challenges from",
                new byte[] {0, 0, 0, 1, (byte) (codes.set.scheme == CodeScheme.CVE ? 0 : 3)});
    for (var entry : bad.entrySet()) {
      Party prover = prover(TERMS);
      prover.start();
      assertThatThrownBy(() -> prover.receive(entry.getValue()))
          .isInstanceOf(IdentificationException.class)
          .hasMessageContaining(entry.getKey());
      assertThatThrownBy(() -> prover.receive(good)).hasMessageContaining("after the end");
    }
    Party prover = prover(TERMS);
    prover.start();
    assertThat(prover.receive(good)).isPresent();
    assertThatThrownBy(() -> prover.receive(good)).hasMessageContaining("repeated");
  }

  @Test
  void lastResponseWithAByteMoreOrLessDoesNotConvince() throws Exception {
    List<byte[]> run = converse(prover(TERMS), verifier(TERMS));
    for (int change : new int[] {-1, 1}) {
      Party verifier = verifier(TERMS);
      verifier.start();
      for (int i = 0; i < run.size() - 1; i += 2) {
        verifier.receive(run.get(i));
      }

      assertThatThrownBy(() -> verifier.receive(Samples.resized(run.get(run.size() - 1), change)))
          .hasMessageContaining("malformed");
      assertThat(verifier.isComplete()).isFalse();
    }
  }

  @Test
  void streamIsRefusedAtAHugeLengthAndAtItsEnd() throws Exception {
    OutputStream nowhere = OutputStream.nullOutputStream();

    assertThatThrownBy(
            () -> verifier(TERMS).run(new ByteArrayInputStream(new byte[] {-1, 0, 0, 0}), nowhere))
        .hasMessageContaining("4278190080 bytes");
    assertThatThrownBy(() -> prover(TERMS).run(InputStream.nullInputStream(), nowhere))
        .isInstanceOf(EOFException.class);
  }

  private Party prover(IdentificationSpec terms) throws InvalidKeyException {
    return engine.newProver(codes.key, terms, Samples.random(1));
  }

  private Party verifier(IdentificationSpec terms) throws InvalidKeyException {
    return engine.newVerifier(codes.key.publicKey(), terms, Samples.random(1));
  }

  private static List<byte[]> converse(Party prover, Party verifier)
      throws IdentificationException {
    List<byte[]> messages = new ArrayList<>();
    assertThat(verifier.start()).isEmpty();
    for (Optional<byte[]> next = prover.start(); next.isPresent(); ) {
      messages.add(next.get());
      next = (messages.size() % 2 == 1 ? verifier : prover).receive(next.get());
    }
    assertThat(prover.isComplete() && verifier.isComplete()).isTrue();
    return messages;
  }
}
