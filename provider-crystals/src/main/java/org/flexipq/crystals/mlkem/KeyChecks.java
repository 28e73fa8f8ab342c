package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.mlkem.MlKemSet.Q_BITS;
import static org.flexipq.crystals.mlkem.MlKemSet.SYMBOL_SIZE;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.hash.Words;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.crystals.keys.ExpandedKey;

/** The checks on keys that come from outside (section 7). A key made from a seed needs none. */
final class KeyChecks {
  private KeyChecks() {}

  /** The type check and the modulus check of section 7.2. The key keeps the array. */
  static NamedPublicKey<MlKemSet> encapsulationKey(MlKemSet set, byte[] ek)
      throws InvalidKeySpecException {
    set.checkSize(ek, set.publicKeySize());
    if (!startsWithReducedVector(set, ek)) {
      throw new InvalidKeySpecException("a coefficient of its public key is not below " + Q);
    }
    return new NamedPublicKey<>(set, ek);
  }

  /**
   * The hash check of section 7.3, and a test of our own in place of section 7.1's test of a pair.
   * Only that test notices a damaged s, with which every decapsulation would silently give a wrong
   * secret.
   */
  static ExpandedKey<MlKemSet> decapsulationKey(MlKemSet set, byte[] dk)
      throws InvalidKeySpecException {
    byte[] ek = Bytes.slice(dk, set.vectorSize, set.publicKeySize());
    NamedPublicKey<MlKemSet> publicKey = encapsulationKey(set, ek);
    byte[] h = Bytes.slice(dk, set.vectorSize + ek.length, SYMBOL_SIZE);
    if (!Arrays.equals(h, MlKem.hashOf(publicKey))) {
      throw new InvalidKeySpecException("the hash in it is not that of its public key");
    }
    if (!startsWithReducedVector(set, dk)) {
      throw new InvalidKeySpecException("a coefficient of its secret vector is not below " + Q);
    }
    ExpandedKey<MlKemSet> key = new ExpandedKey<>(publicKey, dk.clone());
    if (!MlKem.isPair(key)) {
      key.wipe();
      throw new InvalidKeySpecException("its secret vector does not belong to its public key");
    }
    return key;
  }

  /**
   * Looks at the four coefficients in each six bytes, two at a time. Adding 2^12 - q to a
   * coefficient carries into the next bit exactly if it is q or more.
   */
  private static boolean startsWithReducedVector(MlKemSet set, byte[] key) {
    long firstAndThird = 1 | 1L << (2 * Q_BITS);
    long mask = ((1 << Q_BITS) - 1) * firstAndThird;
    long gap = ((1 << Q_BITS) - Q) * firstAndThird;
    long sums = 0;
    for (int offset = 0; offset < set.vectorSize; offset += 4 * Q_BITS / Byte.SIZE) {
      long four = Words.getLongLe(key, offset); // Both keys go on after their vector.
      sums |= ((four & mask) + gap) | ((four >>> Q_BITS & mask) + gap);
    }
    return (sums & ~mask) == 0;
  }
}
