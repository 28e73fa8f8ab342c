package org.flexipq.mceliece;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;

/**
 * McEliece's scheme of 1978 (section 5.2.1 of Döring's thesis). The ciphertext of a padded message
 * u is u G + z, where z has t random errors, and the public key is G = S (R | I) P2.
 */
final class OriginalScheme {
  private OriginalScheme() {}

  static int maxMessageSize(McElieceParameters set) {
    return (set.k() - 1) / 8;
  }

  static byte[] encrypt(McEliecePublicKey key, byte[] message, SecureRandom random) {
    McElieceParameters set = key.parameterSet();
    byte[] padded = Bytes.concat(message, new byte[] {MessagePadding.MARKER});
    long[] u = Bits.fromBytes(padded, 0, padded.length, set.k());
    long[] z = key.vectors().random(random);
    long[] word = key.matrix().leftMultiply(u, 0);
    Bits.add(word, z);
    Secret.wipe(padded);
    Secret.wipe(u, z);
    byte[] ciphertext = new byte[set.outputSize()];
    Bits.toBytes(word, ciphertext, 0, ciphertext.length);
    return ciphertext;
  }

  static Optional<byte[]> decrypt(
      byte[] ciphertext, GoppaCode code, Scrambler scrambler, McElieceOptions.Decoding decoding) {
    int n = code.systematic.n();
    if (8L * ciphertext.length != n) {
      return Optional.empty();
    }
    long[] word = scrambler.p2().scatter(Bits.fromBytes(ciphertext, 0, ciphertext.length, n));
    try (GoppaCode.Decoded decoded = code.decode(word, decoding)) {
      long[] u = scrambler.sInverse().leftMultiply(decoded.message(), 0);
      byte[] padded = new byte[BitOrder.size(scrambler.sInverse().rows, 1)];
      Bits.toBytes(u, padded, 0, padded.length);
      int end = MessagePadding.find(padded, 0, padded.length);
      int good = decoded.good() & ~ConstantTime.less(end, 0);
      Optional<byte[]> message =
          good != 0 ? Optional.of(Arrays.copyOf(padded, end)) : Optional.empty();
      Secret.wipe(u);
      Secret.wipe(padded);
      return message;
    }
  }
}
