package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;

/** Ciphertexts that one check alone can refuse. */
class KobaraImaiChecksTest {
  private static final byte[] MESSAGE = Samples.bytes(100, 1);

  private final KeyPair keys = McEliece.generate(McEliece.KI, "m9-t13");
  private final McEliecePublicKey key = (McEliecePublicKey) keys.getPublic();
  private final KobaraImai unpadded = scheme(false);
  private final byte[] sealed = unpadded.encrypt(MESSAGE, Samples.random(1));

  KobaraImaiChecksTest() throws GeneralSecurityException {}

  @Test
  void constantCatchesAChangeOutsideTheCodeword() {
    assertThat(open(unpadded, sealed).orElseThrow()).isEqualTo(MESSAGE);
    for (int i = 0; i < sealed.length - 64; i++) {
      assertThat(open(unpadded, Samples.flipped(sealed, i))).isEmpty();
    }
  }

  @Test
  void messageWithoutItsMarkerIsRefused() {
    for (int last : new int[] {0, 2}) {
      byte[] message = new byte[100];
      message[99] = (byte) last;

      assertThat(open(scheme(true), unpadded.encrypt(message, Samples.random(1)))).isEmpty();
    }
  }

  /** The ranks of such errors are close, so that many stand for the same bytes. */
  @Test
  void errorMovedToItsNeighbourIsRefused() {
    for (int bit = 8 * (sealed.length - 64); bit < 8 * sealed.length - 1; bit++) {
      byte[] moved = sealed.clone();
      moved[bit / 8] ^= (byte) (1 << bit % 8);
      moved[(bit + 1) / 8] ^= (byte) (1 << (bit + 1) % 8);

      assertThat(open(unpadded, moved)).isEmpty();
    }
  }

  @Test
  void everyShorterCiphertextIsRefused() {
    for (int length = 0; length < sealed.length; length++) {
      assertThat(open(unpadded, Arrays.copyOf(sealed, length))).isEmpty();
    }
  }

  private KobaraImai scheme(boolean padded) {
    return new KobaraImai(key, McElieceOptions.Dialect.FLEXIPQ, "SHA-256", padded);
  }

  private Optional<byte[]> open(KobaraImai scheme, byte[] ciphertext) {
    return ((McEliecePrivateKey) keys.getPrivate())
        .use(code -> scheme.decrypt(ciphertext, code, McElieceOptions.Decoding.CONSTANT_TIME));
  }
}
