package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.D;
import static org.flexipq.crystals.mldsa.MlDsaSet.HASH_SIZE;

import org.flexipq.api.MessageDigest;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * What signing and verifying derive from the public key alone. The key keeps this from its first
 * use on, and each matrix is built when it is first needed. Expanding A is most of the work of a
 * verification, so that is why a key that is used again is so much faster.
 */
final class PreparedKey {
  private final MlDsaSet set;
  private final byte[] pk;
  private final byte[] tr;
  private @Nullable MatrixLanes aHat;
  private @Nullable MatrixLanes aHatAndT1Hat;

  /** Keeps the array, and the matrix if key generation has built it. */
  PreparedKey(MlDsaSet set, byte[] pk, @Nullable MatrixLanes aHat) {
    this.set = set;
    this.pk = pk;
    this.aHat = aHat;
    tr = Sponge.shake256(HASH_SIZE, pk);
  }

  static PreparedKey of(NamedPublicKey<MlDsaSet> key) {
    return key.expanded(
        PreparedKey.class, pk -> new PreparedKey(pk.parameterSet(), pk.raw(), null));
  }

  /** Returns tr = H(pk, 64). */
  byte[] tr() {
    return tr.clone();
  }

  /** Starts mu = H(tr || M', 64), with as much of M' as is known. */
  MessageDigest beginMu(byte[] startOfMPrime) {
    MessageDigest h = HashFunction.SHAKE256.newDigest(HASH_SIZE);
    h.update(tr);
    h.update(startOfMPrime);
    return h;
  }

  synchronized MatrixLanes aHat() {
    if (aHat == null) {
      aHat = Sampling.expandA(set, Encodings.rho(pk));
    }
    return aHat;
  }

  /** Returns A with -2^d t1 as one more column. Its product with (z, c) is A z - c t1 2^d. */
  synchronized MatrixLanes aHatAndT1Hat() {
    if (aHatAndT1Hat == null) {
      int[] t1 = Encodings.t1(set, pk);
      for (int i = 0; i < t1.length; i++) {
        t1[i] = -(t1[i] << D);
      }
      aHatAndT1Hat = aHat().beside(MatrixLanes.transformed(t1));
    }
    return aHatAndT1Hat;
  }
}
