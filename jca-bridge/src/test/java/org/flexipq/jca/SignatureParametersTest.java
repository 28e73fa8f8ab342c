package org.flexipq.jca;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.SignatureException;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.function.Predicate;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Parameters and streaming verifiers, through the JCA's adapter and the engine below it. */
class SignatureParametersTest {
  private static final ContextParameterSpec FIRMWARE =
      new ContextParameterSpec("firmware".getBytes(US_ASCII));
  private static final byte[] MESSAGE = Samples.bytes(100, 1);

  private final Checksum engine = new Checksum();
  private final SignatureAdapter jca = new SignatureAdapter(engine);
  private KeyPair anyKeys;

  @BeforeEach
  void generate() throws Exception {
    anyKeys = java.security.KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
  }

  @Test
  void contextHoldsBeforeOrAfterInitUntilItIsRemoved() throws Exception {
    engine.initSign(anyKeys.getPrivate());
    byte[] plain = engine.sign(MESSAGE);
    jca.engineSetParameter(FIRMWARE);
    byte[] bound = engine.sign(MESSAGE);

    engine.initVerify(anyKeys.getPublic());
    assertThat(verifies(bound)).isTrue();
    assertThat(verifies(plain)).isFalse();
    assertThat(engine.verify(MESSAGE, bound)).isTrue();

    jca.engineSetParameter(null);
    assertThat(verifies(bound)).isFalse();
    assertThat(verifies(plain)).isTrue();
  }

  @Test
  void refusedParameterChangesNothing() throws Exception {
    engine.setParameter(FIRMWARE);
    engine.initSign(anyKeys.getPrivate());
    byte[] expected = engine.sign(MESSAGE);

    assertThatThrownBy(() -> engine.setParameter(NamedParameterSpec.ED25519))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
    engine.update(MESSAGE);
    assertThatThrownBy(() -> engine.setParameter(null)).hasMessageContaining("within a message");
    assertThatThrownBy(() -> engine.setParameter(new ContextParameterSpec(new byte[1])))
        .hasMessageContaining("within a message");
    assertThat(engine.sign()).isEqualTo(expected);
  }

  @Test
  void schemeWithoutContextsRefusesOne() {
    assertThatThrownBy(
            () ->
                java.security.Signature.getInstance("XMSS", new FlexiPQProvider())
                    .setParameter(FIRMWARE))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("ContextParameterSpec");
  }

  @Test
  void streamingVerifierGetsEachPartBeforeTheSignature() throws Exception {
    engine.initSign(anyKeys.getPrivate());
    byte[] signature = engine.sign(Bytes.concat(MESSAGE, MESSAGE));
    engine.bytesRead = 0;

    jca.engineInitVerify(anyKeys.getPublic());
    jca.engineUpdate(MESSAGE, 0, MESSAGE.length);

    assertThat(engine.bytesRead).isEqualTo(MESSAGE.length);
    assertThat(engine.verify(MESSAGE, signature)).isTrue();
  }

  @Test
  void malformedSignatureEndsTheStreamedMessage() throws Exception {
    engine.initSign(anyKeys.getPrivate());
    byte[] signature = engine.sign(MESSAGE);
    engine.initVerify(anyKeys.getPublic());

    for (byte[] malformed : new byte[][] {null, new byte[0], Samples.resized(signature, 1)}) {
      assertThat(verifies(malformed)).isFalse();
      assertThat(verifies(signature)).isTrue();
    }
  }

  private boolean verifies(byte[] signature) throws SignatureException {
    jca.engineUpdate(MESSAGE, 0, MESSAGE.length);
    return jca.engineVerify(signature);
  }

  /** A "signature" that is the hash of the context and the message, whatever the key. */
  private static final class Checksum extends Signature {
    long bytesRead;

    @Override
    protected void checkParameter(AlgorithmParameterSpec parameter)
        throws InvalidAlgorithmParameterException {
      if (!(parameter instanceof ContextParameterSpec)) {
        super.checkParameter(parameter);
      }
    }

    @Override
    protected Signer newSigner(PrivateKey key, SecureRandom random) {
      return new Signer() {
        @Override
        public int signatureSize() {
          return 32;
        }

        @Override
        public Pass<byte[]> begin() {
          return reading(digest -> digest);
        }
      };
    }

    @Override
    protected Verifier newVerifier(PublicKey key) {
      return new StreamingVerifier() {
        @Override
        public int signatureSize() {
          return 32;
        }

        @Override
        public Pass<Predicate<byte[]>> beginMessage() {
          return reading(digest -> signature -> Arrays.equals(digest, signature));
        }
      };
    }

    private <R> Pass<R> reading(AfterDigest<R> next) {
      var hash = JdkProviders.digest("SHA-256");
      parameter(ContextParameterSpec.class).ifPresent(context -> hash.update(context.getContext()));
      return new Pass<>() {
        @Override
        public void update(byte[] input, int offset, int length) {
          bytesRead += length;
          hash.update(input, offset, length);
        }

        @Override
        public R finish() throws SignatureException {
          return next.apply(hash.digest());
        }
      };
    }
  }
}
