package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.HASH_SIZE;
import static org.flexipq.crystals.mldsa.RoundingLanes.normReaches;
import static org.flexipq.crystals.mldsa.RoundingLanes.reduce;
import static org.flexipq.crystals.ring.NttSchedule.N;
import static org.flexipq.crystals.ring.VectorLanes.add;
import static org.flexipq.crystals.ring.VectorLanes.subtract;

import java.util.Optional;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Sponge;
import org.flexipq.crystals.keys.ExpandedKey;

/**
 * Algorithm 7, ML-DSA.Sign_internal, from line 7 on. An object holds the vectors of one signature,
 * which all rounds share. Closing it wipes them: one mask y, with its signature, gives s1 away.
 */
final class Signing implements AutoCloseable {
  /** Lines 1 to 4, which depend on the key alone. The key keeps them from its first use on. */
  private record SecretVectors(ShortSecret s1, ShortSecret s2, MatrixLanes t0Hat)
      implements ExpandedKey.Vectors {
    static SecretVectors decode(MlDsaSet set, byte[] sk) {
      int[] s1 = Encodings.s1(set, sk);
      int[] s2 = Encodings.s2(set, sk);
      int[] t0 = Encodings.t0(set, sk);
      SecretVectors vectors =
          new SecretVectors(new ShortSecret(s1), new ShortSecret(s2), MatrixLanes.transformed(t0));
      Secret.wipe(s1, s2, t0);
      return vectors;
    }

    @Override
    public void wipe() {
      s1.wipe();
      s2.wipe();
      t0Hat.wipe();
    }
  }

  private final MlDsaSet set;
  private final MatrixLanes aHat;
  private final SecretVectors secrets;
  private final byte[] mu;
  private final byte[] rhoPrimePrime;

  private final int[] y;
  private final int[] z;
  private final int[] w;
  private final int[] w1;
  private final int[] c = new int[N];

  /** Takes c s2, r0, c t0 and h in turn. */
  private final int[] term;

  private final NttLanes cHat = new NttLanes(1);
  private final NttLanes ofLengthK;
  private final NttLanes ofLengthL;

  /** Room for the products of a {@link ShortSecret}. */
  private final NttLanes pairedHat;

  private final int[] paired;

  Signing(ExpandedKey<MlDsaSet> sk, byte[] mu, byte[] rnd) {
    MlDsaSet ofKey = sk.publicKey().parameterSet();
    set = ofKey;
    aHat = PreparedKey.of(sk.publicKey()).aHat();
    secrets = sk.vectors(SecretVectors.class, bytes -> SecretVectors.decode(ofKey, bytes));
    this.mu = mu;
    byte[] key = Encodings.key(sk.bytes());
    rhoPrimePrime = Sponge.shake256(HASH_SIZE, key, rnd, mu);
    Secret.wipe(key);

    y = new int[set.l * N];
    z = new int[set.l * N];
    w = new int[set.k * N];
    w1 = new int[set.k * N];
    term = new int[set.k * N];
    ofLengthK = new NttLanes(set.k);
    ofLengthL = new NttLanes(set.l);
    pairedHat = new NttLanes(ShortSecret.pairs(set.k));
    paired = new int[ShortSecret.pairs(set.k) * N];
  }

  /** Signs mu. It takes four or five rounds on average, and the standard sets no limit. */
  static byte[] sign(ExpandedKey<MlDsaSet> sk, byte[] mu, byte[] rnd) {
    try (Signing signing = new Signing(sk, mu, rnd)) {
      for (int kappa = 0; ; kappa += signing.set.l) {
        Optional<byte[]> sigma = signing.round(kappa);
        if (sigma.isPresent()) {
          return sigma.get();
        }
      }
    }
  }

  /** Returns cTilde = H(mu || w1Encode(w1), lambda / 4). */
  static byte[] commitmentHash(MlDsaSet set, byte[] mu, int[] w1) {
    byte[] w1Tilde = Encodings.w1Encode(set, w1);
    byte[] cTilde = Sponge.shake256(set.cTildeSize, mu, w1Tilde);
    Secret.wipe(w1Tilde);
    return cTilde;
  }

  @Override
  public void close() {
    Secret.wipe(rhoPrimePrime);
    Secret.wipe(y, z, w, w1, c, term, paired);
    cHat.close();
    ofLengthK.close();
    ofLengthL.close();
    pairedHat.close();
  }

  /** Lines 11 to 30, and line 33 if they succeed. */
  Optional<byte[]> round(int kappa) {
    Sampling.expandMask(set, rhoPrimePrime, kappa, y);
    aHat.times(ofLengthL.forward(y), ofLengthK).inverse(w); // w = A y
    reduce(w);
    set.rounding.highBits(w, w1);
    byte[] cTilde = commitmentHash(set, mu, w1);
    Sampling.sampleInBall(set, cTilde, c, 0);
    cHat.forward(c);

    // The test of r0 fails more often than that of z, so it comes first.
    if (isR0Small() && isZSmall() && areHintsFew()) {
      return Optional.of(Encodings.sigEncode(set, cTilde, z, term));
    }
    Secret.wipe(cTilde);
    return Optional.empty();
  }

  /** Lines 19, 21 and 23. It leaves w - c s2 in w. */
  private boolean isR0Small() {
    secrets.s2.times(cHat, pairedHat, paired, term);
    subtract(w, term);
    reduce(w);
    set.rounding.lowBits(w, term); // r0 = LowBits(w - c s2)
    return !normReaches(term, set.gamma2 - set.beta);
  }

  /** Lines 18, 20 and 23. */
  private boolean isZSmall() {
    secrets.s1.times(cHat, pairedHat, paired, z);
    add(z, y); // z = y + c s1
    return !normReaches(z, set.gamma1 - set.beta);
  }

  /**
   * Lines 25 to 28. A hint marks where w - c s2 + c t0 and w - c s2 have different high bits. Since
   * r0 is small, those of w - c s2 are w1.
   */
  private boolean areHintsFew() {
    secrets.t0Hat.times(cHat, ofLengthK).inverse(term);
    if (normReaches(term, set.gamma2)) {
      return false;
    }
    add(w, term);
    reduce(w);
    return set.rounding.makeHints(w, w1, term) <= set.omega;
  }
}
