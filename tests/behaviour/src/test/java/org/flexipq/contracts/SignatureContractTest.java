package org.flexipq.contracts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What every scheme's main signature engine promises, through both APIs. */
@ParameterizedClass
@MethodSource("algorithms")
class SignatureContractTest {
  private static final byte[] MESSAGE = Samples.bytes(100, 1);

  private final String name;
  private final Api api;
  private final KeyPair keys;
  private final Api.Signer signer;
  private final Api.Signer verifier;

  SignatureContractTest(SchemeService service, Api api) throws Exception {
    name = service.name();
    this.api = api;
    keys = SampleKeys.of(service.scheme());
    signer = api.signer(name);
    signer.initSign().on(keys.getPrivate());
    verifier = api.signer(name);
    verifier.initVerify().on(keys.getPublic());
  }

  static Stream<Arguments> algorithms() {
    return Api.each(Registry.SIGNATURE);
  }

  @Test
  void enginesAreReusedForMessagesOfAnyLengthInAnyParts() throws Exception {
    for (int length : new int[] {0, 1, 200_000}) {
      byte[] message = Samples.bytes(length, 2);
      signer.update().on(Arrays.copyOf(message, length / 4));
      byte[] signature = signer.signs(Arrays.copyOfRange(message, length / 4, length));

      assertThat(verifier.verifies(Samples.resized(message, 1), signature)).isFalse();
      assertThat(verifier.verifies(message, signature)).isTrue();
    }
  }

  @Test
  void malformedSignatureIsFalseAndLeavesTheEngineReady() throws Exception {
    byte[] good = signer.signs(MESSAGE);
    byte[] ones = new byte[good.length];
    Arrays.fill(ones, (byte) -1);

    for (byte[] bad :
        new byte[][] {
          null,
          {},
          {0},
          ones,
          new byte[good.length],
          Samples.resized(good, 1),
          Samples.resized(good, -1),
          Samples.flipped(good, 0),
          Samples.flipped(good, good.length - 1)
        }) {
      assertThat(verifier.verifies(MESSAGE, bad)).isFalse();
    }
    assertThat(verifier.verifies(MESSAGE, good)).isTrue();
  }

  @Test
  void initDropsTheMessageAndTakesForeignKeyObjects() throws Exception {
    signer.update().on(MESSAGE);
    signer.initSign().on(SampleKeys.foreign(keys.getPrivate()));
    verifier.update().on(MESSAGE);
    verifier.initVerify().on(SampleKeys.foreign(keys.getPublic()));

    assertThat(verifier.verifies(MESSAGE, signer.signs(MESSAGE))).isTrue();
  }

  @Test
  void contextIsRefusedOrBoundIntoTheSignature() throws Exception {
    var context = new ContextParameterSpec(new byte[] {1});
    try {
      signer.setParameter().on(context);
    } catch (InvalidAlgorithmParameterException takesNone) {
      assertThatThrownBy(() -> verifier.setParameter().on(context))
          .isInstanceOf(InvalidAlgorithmParameterException.class);
      assertThat(verifier.verifies(MESSAGE, signer.signs(MESSAGE))).isTrue();
      return;
    }
    byte[] signature = signer.signs(MESSAGE);

    assertThat(verifier.verifies(MESSAGE, signature)).isFalse();
    verifier.setParameter().on(new ContextParameterSpec(new byte[] {2}));
    assertThat(verifier.verifies(MESSAGE, signature)).isFalse();
    verifier.setParameter().on(context);
    assertThat(verifier.verifies(MESSAGE, signature)).isTrue();
  }

  @Test
  void failedInitForgetsTheOldKey() throws Exception {
    for (KeyPair wrong : List.of(SampleKeys.unrelated(), new KeyPair(null, null))) {
      assertThatThrownBy(() -> signer.initSign().on(wrong.getPrivate()))
          .isInstanceOf(InvalidKeyException.class);
      assertThatThrownBy(() -> verifier.initVerify().on(wrong.getPublic()))
          .isInstanceOf(InvalidKeyException.class);
      assertThatThrownBy(signer.sign()::call).isInstanceOf(SignatureException.class);
      assertThatThrownBy(() -> verifier.verify().on(MESSAGE))
          .isInstanceOf(SignatureException.class);
    }
  }

  @Test
  void engineRefusesWhatItIsNotInitialisedFor() {
    assertThatThrownBy(() -> api.signer(name).update().on(MESSAGE))
        .isInstanceOf(SignatureException.class);
    assertThatThrownBy(verifier.sign()::call).isInstanceOf(SignatureException.class);
    assertThatThrownBy(() -> signer.verify().on(MESSAGE)).isInstanceOf(SignatureException.class);
  }

  @Test
  void callsOfOneApiAloneKeepTheContract(@TempDir Path directory) throws Exception {
    byte[] signature = api == Api.REGISTRY ? signFile(directory) : signBuffers();

    assertThat(verifier.verifies(MESSAGE, signature)).isTrue();
  }

  private byte[] signFile(Path directory) throws Exception {
    Path file = Files.write(directory.resolve("message"), MESSAGE);
    Signature engine = Registry.getSignature(name);
    engine.initSign(keys.getPrivate(), new SecureRandom());
    engine.update(MESSAGE);
    assertThatThrownBy(() -> engine.sign(directory)).isInstanceOf(IOException.class);
    byte[] signature = engine.sign(file);

    engine.initVerify(keys.getPublic());
    assertThat(engine.verify(file, signature)).isTrue();
    assertThat(engine.verify(new ByteArrayInputStream(MESSAGE, 0, 99), signature)).isFalse();
    assertThat(signature.length).isLessThanOrEqualTo(engine.getSignatureSize());
    return signature;
  }

  private byte[] signBuffers() throws Exception {
    var engine = java.security.Signature.getInstance(name, Api.PROVIDER);
    engine.initSign(keys.getPrivate(), new SecureRandom());
    assertThat(engine.getParameters()).isNull();
    assertThatThrownBy(engine::clone).isInstanceOf(CloneNotSupportedException.class);

    long left = signaturesLeft();
    engine.update(MESSAGE);
    assertThatThrownBy(() -> engine.sign(new byte[9], 0, 9)).isInstanceOf(SignatureException.class);
    assertThat(signaturesLeft()).isEqualTo(left);

    engine.update(MESSAGE[0]);
    engine.update(ByteBuffer.allocateDirect(99).put(MESSAGE, 1, 99).flip().asReadOnlyBuffer());
    byte[] out = new byte[1 << 20];
    return Arrays.copyOfRange(out, 3, 3 + engine.sign(out, 3, out.length - 3));
  }

  private long signaturesLeft() throws StateException {
    return keys.getPrivate() instanceof StatefulKey key ? key.signaturesLeft() : Long.MAX_VALUE;
  }
}
