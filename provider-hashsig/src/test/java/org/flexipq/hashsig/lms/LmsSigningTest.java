package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.generate;
import static org.flexipq.hashsig.StatefulKeys.sign;
import static org.flexipq.hashsig.StatefulKeys.verifies;
import static org.flexipq.hashsig.lms.LmsKeys.seeded;
import static org.flexipq.hashsig.lms.LmsKeys.verifiesBare;
import static org.flexipq.hashsig.lms.LmsKeys.withInt;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.spec.SignatureFormSpec;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LmsSigningTest {
  private static final String ONE_LEVEL = "LMS-SHA256_M24-H5W2";
  private static final String TWO_LEVELS = "HSS-SHA256_M24-H5W2-H5W1";

  static Stream<LmsParameters> lowestTrees() {
    return LmsParameters.all().stream().filter(tree -> tree.h() == 5);
  }

  @ParameterizedTest
  @MethodSource("lowestTrees")
  void lanesGiveTheLeavesOfThePlainCode(LmsParameters parameters) {
    for (int seedLength : new int[] {parameters.n(), HashFamily.LARGEST_N}) {
      List<byte[]> results = new ArrayList<>();
      for (boolean lanes : new boolean[] {false, true}) {
        try (var unused = new SystemProperty("flexipq.lanes", lanes);
            var tree =
                new LmsTree(parameters, LmsKeys.identifier(), Samples.bytes(seedLength, 3))) {
          results.add(Bytes.concat(tree.leaves(3, 7), tree.leaves(20, 9)));
        }
      }
      assertThat(results.get(1)).isEqualTo(results.get(0));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"LMS-SHAKE_M32-H5W2", TWO_LEVELS})
  void keyThatIsReloadedAtEveryIndexSignsToExhaustion(String set) throws Exception {
    StatefulKey key = at(seeded(set), 0);
    StatefulKey kept = at(seeded(set), 0);
    for (long index = 0; index < kept.range().end(); index++) {
      key = ((StatefulKey) KeyFiles.decode(key.getEncoded())).using(key.counters());
      byte[] message = Samples.bytes(9, index);
      assertThat(key.nextIndex()).isEqualTo(index);
      byte[] signature = sign(key, message);

      assertThat(verifies(key.publicKey(), message, signature)).isTrue();
      assertThat(signature).isEqualTo(sign(kept, message));
    }
    StatefulKey exhausted = key;
    assertThatThrownBy(() -> sign(exhausted, MESSAGE)).isInstanceOf(KeyExhaustedException.class);
  }

  @Test
  void eightLevelsOfOver63BitsSignUpToTheLastIndex() throws Exception {
    StatefulKey key = seeded("HSS-SHA256_M24-H5W1-H10W2-H10W1-H10W1-H10W1-H10W1-H5W4-H5W8");
    StatefulKey late = at(key, Long.MAX_VALUE - 1);

    assertThat(key.range().end()).isEqualTo(Long.MAX_VALUE);
    assertThat(verifies(key.publicKey(), MESSAGE, sign(late, MESSAGE))).isTrue();
    assertThat(late.signaturesLeft()).isZero();
  }

  @Test
  void logarithmicTraversalMakesTheSameSignatures() throws Exception {
    StatefulKey cached = at(seeded(TWO_LEVELS), 20);
    StatefulKey small = at(seeded(TWO_LEVELS).withLogarithmicTraversal(3), 20);

    for (int i = 0; i < 50; i++) {
      assertThat(sign(small, MESSAGE)).isEqualTo(sign(cached, MESSAGE));
    }
  }

  @Test
  void signatureWithAnyPartChangedOrCutOffIsFalse() throws Exception {
    StatefulKey key = at(seeded("HSS-SHA256_M24-H5W4-H5W4"), 37);
    byte[] good = sign(key, MESSAGE);

    for (int word = 0; word < good.length; word += Integer.BYTES) {
      assertThat(verifies(key.publicKey(), MESSAGE, Samples.flipped(good, word + 3))).isFalse();
      assertThat(verifies(key.publicKey(), MESSAGE, Arrays.copyOf(good, word))).isFalse();
    }
    assertThat(verifies(key.publicKey(), MESSAGE, Samples.resized(good, 1))).isFalse();
    assertThat(verifies(key.publicKey(), MESSAGE, good)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 33, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE, -32, -1})
  void leafNumberOutOfRangeIsFalseAtEachLevel(int q) throws Exception {
    HssParameters set = LmsKeys.set(TWO_LEVELS);
    StatefulKey key = at(seeded(TWO_LEVELS), 0);
    byte[] good = sign(key, MESSAGE);

    for (int offset : new int[] {Integer.BYTES, good.length - set.bottom().signatureSize()}) {
      assertThat(verifies(key.publicKey(), MESSAGE, withInt(good, offset, q))).isFalse();
    }
  }

  @Test
  void verifierAcceptsExactlyTheChosenForm() throws Exception {
    StatefulKey key = seeded(ONE_LEVEL);
    byte[] hss = sign(at(key, 0), MESSAGE);
    Signature signer = Registry.getSignature("LMS");
    signer.initSign(at(key, 0));
    signer.setParameter(SignatureFormSpec.BARE);
    byte[] bare = signer.sign(MESSAGE);

    assertThat(Bytes.concat(new byte[4], bare)).isEqualTo(hss);
    assertThat(signer.getSignatureSize()).isEqualTo(bare.length);
    assertThat(verifiesBare(key.publicKey(), MESSAGE, bare)).isTrue();
    assertThat(verifiesBare(key.publicKey(), MESSAGE, hss)).isFalse();
    assertThat(verifies(key.publicKey(), MESSAGE, bare)).isFalse();

    signer.setParameter(SignatureFormSpec.STANDARD);
    assertThat(verifies(key.publicKey(), MESSAGE, signer.sign(MESSAGE))).isTrue();
  }

  @Test
  void bareFormRefusesSeveralLevelsInEitherOrderAndSpendsNoIndex() throws Exception {
    StatefulKey key = at(seeded(TWO_LEVELS), 0);
    Signature engine = Registry.getSignature("HSS");

    engine.initSign(key);
    assertThatThrownBy(() -> engine.setParameter(SignatureFormSpec.BARE))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("one level");
    engine.initVerify(seeded(ONE_LEVEL).publicKey());
    engine.setParameter(SignatureFormSpec.BARE);
    assertThatThrownBy(() -> engine.initSign(key)).isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> engine.initVerify(key.publicKey()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("one level");
    assertThat(key.nextIndex()).isZero();
  }

  @Test
  void tallTreeIsAnnouncedBeforeAnyWorkAndALowOneIsNot() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("LMS-SHAKE_M32-H15W8");
    generator.setProgress(
        (done, total) -> {
          throw new CancellationException(String.valueOf(total));
        });

    try (LoggedWarnings log = new LoggedWarnings()) {
      generate("LMS-SHA256_M24-H10W1");
      assertThatThrownBy(generator::genKeyPair).hasMessage("32768");

      assertThat(log.messages()).singleElement().asString().contains("32768 one-time keys");
      generate("HSS-SHA256_M24-H5W1-H15W8");
      assertThat(log.messages()).hasSize(2).last().asString().contains("a tall lower tree");
    }
  }
}
