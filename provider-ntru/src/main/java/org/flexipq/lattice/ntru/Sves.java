package org.flexipq.lattice.ntru;

import java.security.SecureRandom;
import java.util.Optional;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;

/** The scheme: NTRU with the padding SVES-3 (the thesis's section 4.1.2; IEEE 1363.1). */
final class Sves {
  private Sves() {}

  static byte[] encrypt(
      NtruPublicKey key, byte[] message, NtruMultiplication method, SecureRandom random) {
    NtruParameters set = key.parameterSet();
    while (true) {
      byte[] b = new byte[set.bLen];
      random.nextBytes(b);
      int[] blinded = blind(key, BlindingSeed.of(key, message, b), method);
      int[] masked;
      try (MessageBlock block = MessageBlock.of(set, b, message)) {
        masked = block.toDigits();
      }
      Secret.wipe(b);
      MessageMask.apply(set, masked, 1, MessageMask.of(set, blinded));
      boolean isBalanced = MessageMask.isBalanced(set, masked) != 0;
      int[] e = set.ring.addAndWipe(blinded, 1, centred(set, masked));
      Secret.wipe(masked);
      if (isBalanced) {
        return set.pack(e);
      }
      Secret.wipe(e);
    }
  }

  /**
   * Returns the message, but only if encrypting it with the recovered b gives this ciphertext. If
   * the ciphertext has the right length and range, every step runs whatever fails, and a single
   * branch at the end acts on the result.
   */
  static Optional<byte[]> decrypt(
      NtruPublicKey key, PrivatePolynomial f, byte[] ciphertext, NtruMultiplication method) {
    NtruParameters set = key.parameterSet();
    int[] e = set.unpack(ciphertext).orElse(null);
    if (e == null) {
      return Optional.empty();
    }
    int[] digits = f.maskedMessage(e, method);
    int good = MessageMask.isBalanced(set, digits);
    int[] blinded = set.ring.addAndWipe(e, -1, centred(set, digits));
    MessageMask.apply(set, digits, -1, MessageMask.of(set, blinded));
    try (MessageBlock block = MessageBlock.fromDigits(set, digits)) {
      int[] digitsAgain = block.toDigits();
      int[] blindedAgain = blind(key, block.seed(key), method);
      good &= ConstantTime.equal(digits, digitsAgain) & ConstantTime.equal(blinded, blindedAgain);
      Secret.wipe(digits, digitsAgain, blinded, blindedAgain);
      return good != 0 ? Optional.of(block.message()) : Optional.empty();
    }
  }

  /** Returns R = r h, and wipes the seed. */
  private static int[] blind(NtruPublicKey key, BlindingSeed seed, NtruMultiplication method) {
    try (seed;
        TernaryPolynomial r = seed.blinding()) {
      return r.times(key.h(), key.parameterSet().ring, method);
    }
  }

  private static int[] centred(NtruParameters set, int[] digits) {
    int[] coefficients = new int[set.n];
    for (int i = 0; i < coefficients.length; i++) {
      coefficients[i] = Trits.centre(digits[i]);
    }
    return coefficients;
  }
}
