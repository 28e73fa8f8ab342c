package org.flexipq.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A reading may hash a secret first, so the engine resets that hash however the message ends. */
class AbandonedSignatureTest {
  private final KeyedHash hash = new KeyedHash();
  private final Signature engine = new TwoPassEngine();

  @BeforeEach
  void init() throws Exception {
    engine.initSign(KeyPairGenerator.getInstance("Ed25519").generateKeyPair().getPrivate());
  }

  @Test
  void resetWipesAReadingThatHasBegun() throws Exception {
    engine.update(new byte[100_000]);
    assertThat(hash.holdsSecret).isTrue();

    engine.reset();

    assertThat(hash.holdsSecret).isFalse();
  }

  @Test
  void failureWhileAFileIsReadWipesTheReading(@TempDir Path directory) throws Exception {
    Path file = Files.write(directory.resolve("message"), new byte[10]);
    Progress cancelling =
        (done, total) -> {
          assertThat(hash.holdsSecret).isTrue();
          throw new CancellationException();
        };

    assertThatThrownBy(() -> engine.sign(file, cancelling))
        .isInstanceOf(CancellationException.class);
    assertThat(hash.holdsSecret).isFalse();
  }

  private static final class KeyedHash extends MessageDigest {
    boolean holdsSecret;

    @Override
    public int getDigestLength() {
      return 0;
    }

    @Override
    public void update(byte[] input, int offset, int length) {}

    @Override
    public byte[] digest() {
      throw new AssertionError("no message ends in these tests");
    }

    @Override
    public void reset() {
      holdsSecret = false;
    }
  }

  private final class TwoPassEngine extends Signature {
    @Override
    protected Signer newSigner(PrivateKey key, SecureRandom random) {
      return new TwoPassSigner() {
        @Override
        public int signatureSize() {
          return 0;
        }

        @Override
        public Pass<Pass<byte[]>> beginFirst() {
          hash.holdsSecret = true;
          return hashing(hash, digest -> whole(message -> message));
        }
      };
    }

    @Override
    protected Verifier newVerifier(PublicKey key) {
      throw new UnsupportedOperationException();
    }
  }
}
