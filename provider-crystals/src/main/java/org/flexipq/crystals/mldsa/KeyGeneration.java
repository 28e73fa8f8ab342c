package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.HASH_SIZE;
import static org.flexipq.crystals.mldsa.MlDsaSet.SEED_SIZE;
import static org.flexipq.crystals.ring.NttSchedule.N;

import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.crystals.keys.ExpandedKey;
import org.flexipq.crystals.ring.VectorLanes;

/** Makes a key pair from a seed (section 6.1), or again from the secrets in an expanded key. */
final class KeyGeneration {
  private KeyGeneration() {}

  /** Algorithm 6, ML-DSA.KeyGen_internal. */
  static ExpandedKey<MlDsaSet> keyGen(MlDsaSet set, byte[] xi) {
    byte[] shape = {(byte) set.k, (byte) set.l};
    byte[] seeds = Sponge.shake256(SEED_SIZE + HASH_SIZE + SEED_SIZE, xi, shape);
    byte[] rho = Bytes.slice(seeds, 0, SEED_SIZE);
    byte[] rhoPrime = Bytes.slice(seeds, SEED_SIZE, HASH_SIZE);
    byte[] key = Bytes.slice(seeds, SEED_SIZE + HASH_SIZE, SEED_SIZE);
    int[] s1 = Sampling.expandS(set, rhoPrime, 0, set.l);
    int[] s2 = Sampling.expandS(set, rhoPrime, set.l, set.k);
    Secret.wipe(seeds, rhoPrime);
    return fromSecrets(set, rho, key, s1, s2);
  }

  /**
   * Checks an expanded key, and finds its public key, which it does not contain. The standard asks
   * for no check, but a damaged key would make signatures that are not valid, or that leak it.
   */
  static ExpandedKey<MlDsaSet> check(MlDsaSet set, byte[] sk) throws InvalidKeySpecException {
    int[] s1 = Encodings.s1(set, sk);
    int[] s2 = Encodings.s2(set, sk);
    if (RoundingLanes.normReaches(s1, set.eta + 1) || RoundingLanes.normReaches(s2, set.eta + 1)) {
      Secret.wipe(s1, s2);
      throw new InvalidKeySpecException("a coefficient of its secret vectors is out of range");
    }
    ExpandedKey<MlDsaSet> again = fromSecrets(set, Encodings.rho(sk), Encodings.key(sk), s1, s2);
    if (!MessageDigest.isEqual(again.bytes(), sk)) {
      again.wipe();
      throw new InvalidKeySpecException("its t0 or its hash tr does not fit its secret vectors");
    }
    return again;
  }

  /** Lines 3 and 5 to 11 of algorithm 6. It wipes K, s1 and s2. */
  private static ExpandedKey<MlDsaSet> fromSecrets(
      MlDsaSet set, byte[] rho, byte[] key, int[] s1, int[] s2) {
    MatrixLanes aHat = Sampling.expandA(set, rho);
    int[] t = new int[set.k * N];
    try (NttLanes s1Hat = new NttLanes(set.l).forward(s1);
        NttLanes product = new NttLanes(set.k)) {
      aHat.times(s1Hat, product).inverse(t);
    }
    VectorLanes.add(t, s2); // t = A s1 + s2
    RoundingLanes.reduce(t);
    int[] t1 = new int[t.length];
    RoundingLanes.power2Round(t, t1); // t is now t0.

    byte[] pk = Encodings.pkEncode(set, rho, t1);
    PreparedKey prepared = new PreparedKey(set, pk, aHat);
    byte[] sk = Encodings.skEncode(set, rho, key, prepared.tr(), s1, s2, t);
    Secret.wipe(key);
    return new ExpandedKey<>(new NamedPublicKey<>(set, pk, prepared), sk);
  }
}
