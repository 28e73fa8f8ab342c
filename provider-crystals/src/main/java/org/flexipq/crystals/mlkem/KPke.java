package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.MlKemSet.ETA2;
import static org.flexipq.crystals.mlkem.MlKemSet.Q_BITS;
import static org.flexipq.crystals.mlkem.MlKemSet.SYMBOL_SIZE;
import static org.flexipq.crystals.ring.NttSchedule.N;

import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.ShakeStreams;
import org.flexipq.crystals.keys.ExpandedKey;
import org.flexipq.crystals.ring.BitPacking;
import org.flexipq.crystals.ring.Entries;
import org.flexipq.crystals.ring.VectorLanes;
import org.jspecify.annotations.Nullable;

/** K-PKE, the encryption scheme inside ML-KEM (section 5). On its own, it is not safe to use. */
final class KPke {
  /**
   * Lines 2 to 8 of algorithm 14, which depend on the key alone. Encryption multiplies both A^T and
   * t^T by y. So the matrix is A^T with t^T as one more row, and one product gives u and v.
   */
  static final class EncryptionKey {
    private final MlKemSet set;
    private final byte[] ek;
    private @Nullable Entries aHatFromKeyGen;
    private @Nullable MatrixLanes matrix;

    /** Keeps the array. It also takes A if that has just been sampled. */
    EncryptionKey(MlKemSet set, byte[] ek, @Nullable Entries aHat) {
      this.set = set;
      this.ek = ek;
      aHatFromKeyGen = aHat;
    }

    /** Builds the matrix at its first use. */
    private synchronized MatrixLanes matrix() {
      if (matrix == null) {
        byte[] rho = Bytes.slice(ek, set.vectorSize, SYMBOL_SIZE);
        Entries aHat = aHatFromKeyGen != null ? aHatFromKeyGen : Sampling.matrix(rho, set.k);
        Entries transposedAndT =
            (i, j, entry) -> {
              if (i < set.k) {
                aHat.get(j, i, entry);
              } else {
                decodePolynomial(ek, j, entry);
              }
            };
        matrix = new MatrixLanes(set.k + 1, set.k, transposedAndT);
        aHatFromKeyGen = null;
      }
      return matrix;
    }
  }

  /** Line 5 of algorithm 15: s^T, as a matrix of one row. */
  record DecryptionKey(MlKemSet set, MatrixLanes sHat) implements ExpandedKey.Vectors {
    static DecryptionKey decode(MlKemSet set, byte[] dk) {
      return new DecryptionKey(
          set, new MatrixLanes(1, set.k, (i, j, entry) -> decodePolynomial(dk, j, entry)));
    }

    @Override
    public void wipe() {
      sHat.wipe();
    }
  }

  /** The y of {@link #isPair}. Its entries differ, so that polynomials in a wrong order show. */
  private static final int[] WEIGHTS = {1, -1, 2, -2};

  private KPke() {}

  /** Algorithm 13, K-PKE.KeyGen. It fills ek and dk, and also returns ek ready for use. */
  static EncryptionKey keyGen(MlKemSet set, byte[] d, byte[] ek, byte[] dk) {
    int k = set.k;
    byte[][] rhoAndSigma = MlKem.hashG(d, new byte[] {(byte) k});
    byte[] rho = rhoAndSigma[0];
    byte[] sigma = rhoAndSigma[1];
    Entries aHat = Sampling.matrix(rho, k).kept(k, k);
    int[] s;
    int[] e;
    try (ShakeStreams prf = Sampling.prf(sigma, 2 * k, set.eta1)) {
      s = Sampling.noise(prf, 0, k, set.eta1);
      e = Sampling.noise(prf, k, k, set.eta1);
    }
    try (NttLanes sHat = NttLanes.forward(s);
        NttLanes eHat = NttLanes.forward(e);
        NttLanes tHat = new MatrixLanes(k, k, aHat).times(sHat)) {
      tHat.add(eHat); // t = A s + e
      encode(tHat, ek);
      System.arraycopy(rho, 0, ek, set.vectorSize, SYMBOL_SIZE);
      encode(sHat, dk);
    }
    Secret.wipe(sigma);
    Secret.wipe(s, e);
    return new EncryptionKey(set, ek, aHat);
  }

  /** Algorithm 14, K-PKE.Encrypt. */
  static byte[] encrypt(EncryptionKey ek, byte[] m, byte[] r) {
    MlKemSet set = ek.set;
    int k = set.k;
    int[] y;
    int[] e1AndE2;
    try (ShakeStreams prf = Sampling.prf(r, 2 * k + 1, set.eta1)) {
      y = Sampling.noise(prf, 0, k, set.eta1);
      e1AndE2 = Sampling.noise(prf, k, k + 1, ETA2);
    }
    int[] mu = BitPacking.unpack(m, 0, 1, 1);
    FieldLanes.decompress(mu, 1);

    // u = NTT^-1(A^T y) + e1 takes the first k polynomials, and v = NTT^-1(t^T y) + e2 the last.
    int[] uAndV = productWith(ek.matrix(), y);
    VectorLanes.add(uAndV, e1AndE2);
    for (int i = 0; i < N; i++) {
      uAndV[k * N + i] += mu[i];
    }
    FieldLanes.reduce(uAndV);

    byte[] c = new byte[set.outputSize()];
    FieldLanes.compress(uAndV, 0, k * N, set.du);
    FieldLanes.compress(uAndV, k * N, uAndV.length, set.dv);
    BitPacking.pack(uAndV, 0, k * N, set.du, c, 0);
    BitPacking.pack(uAndV, k * N, uAndV.length, set.dv, c, BitPacking.size(k, set.du));
    Secret.wipe(y, e1AndE2, mu, uAndV);
    return c;
  }

  /** Algorithm 15, K-PKE.Decrypt. */
  static byte[] decrypt(DecryptionKey dk, byte[] c) {
    MlKemSet set = dk.set;
    int[] u = BitPacking.unpack(c, 0, set.du, set.k);
    int[] w = BitPacking.unpack(c, BitPacking.size(set.k, set.du), set.dv, 1);
    FieldLanes.decompress(u, set.du);
    FieldLanes.decompress(w, set.dv);

    int[] su = productWith(dk.sHat, u);
    VectorLanes.subtract(w, su); // w = v - NTT^-1(s^T NTT(u))
    FieldLanes.reduce(w);

    byte[] m = new byte[SYMBOL_SIZE];
    FieldLanes.compress(w, 0, N, 1);
    BitPacking.pack(w, 1, m, 0);
    Secret.wipe(su, w);
    return m;
  }

  /**
   * Tells whether the noise e = t - A s is short, as key generation makes it. This looks at one
   * combination, y^T e with y = {@link #WEIGHTS}. That is v - s^T u for an encryption with this y
   * and nothing added, whose u and v need no transform. For a good key, each coefficient is at most
   * 6 eta1. The test allows q / 32, so as not to lock out a usable key with wider noise.
   *
   * <p>Damage to s spreads y^T e over the whole range modulo q, unless it meets a pair of zeros in
   * u, which has a chance of 1 / q^2. Since y is fixed, the maker of a key can choose errors that
   * cancel.
   */
  static boolean isPair(EncryptionKey ek, DecryptionKey dk) {
    int[] w;
    try (NttLanes uAndV = ek.matrix().timesConstants(WEIGHTS);
        NttLanes wHat = dk.sHat.times(uAndV)) {
      wHat.subtractFrom(uAndV, ek.set.k);
      w = wHat.inverse();
    }
    FieldLanes.reduce(w);
    FieldLanes.compress(w, 0, N, 4); // This gives 0 for absolute values up to q / 32.
    int tooLarge = 0;
    for (int rounded : w) {
      tooLarge |= rounded;
    }
    Secret.wipe(w);
    return tooLarge == 0;
  }

  /** Returns NTT^-1(matrix NTT(vector)), not reduced. */
  private static int[] productWith(MatrixLanes matrix, int[] vector) {
    try (NttLanes vectorHat = NttLanes.forward(vector);
        NttLanes productHat = matrix.times(vectorHat)) {
      return productHat.inverse();
    }
  }

  /** ByteEncode_12 of a vector, at the start of a key. */
  private static void encode(NttLanes vectorHat, byte[] key) {
    int[] coefficients = vectorHat.coefficients();
    BitPacking.pack(coefficients, Q_BITS, key, 0);
    Secret.wipe(coefficients);
  }

  /** ByteDecode_12 of polynomial j of the vector at the start of a key. */
  private static void decodePolynomial(byte[] key, int j, int[] polynomial) {
    BitPacking.unpack(key, BitPacking.size(j, Q_BITS), Q_BITS, polynomial, 0, N);
  }
}
