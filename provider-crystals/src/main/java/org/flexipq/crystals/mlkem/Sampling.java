package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.mlkem.MlKemSet.Q_BITS;
import static org.flexipq.crystals.ring.NttSchedule.N;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.crystals.ring.BitPacking;
import org.flexipq.crystals.ring.Entries;

/** Turns seeds into polynomials (section 4.2.2). */
final class Sampling {
  private static final int CANDIDATE_MASK = (1 << Q_BITS) - 1;

  private Sampling() {}

  /** Returns the matrix whose entry (i, j) is SampleNTT(rho || j || i). It is not thread-safe. */
  static Entries matrix(byte[] rho) {
    Sponge xof = Sponge.shake(HashFunction.SHAKE128);
    byte[] block = new byte[xof.rate() + 1]; // The last three bytes are read as a word of four.
    return (i, j, entry) ->
        sampleNtt(xof.reset().absorb(rho).absorb(new byte[] {(byte) j, (byte) i}), block, entry);
  }

  /**
   * Algorithm 7, SampleNTT. A fifth of the candidates are q or more, which no processor predicts.
   * So each is stored, and one that is too large is overwritten by the next.
   */
  private static void sampleNtt(Sponge xof, byte[] block, int[] aHat) {
    int rate = xof.rate();
    for (int j = 0; j < N; ) {
      xof.squeeze(block, 0, rate);
      for (int offset = 0; offset < rate; offset += 3) {
        int bytes = Words.getIntLe(block, offset);
        int d1 = bytes & CANDIDATE_MASK;
        int d2 = bytes >>> Q_BITS & CANDIDATE_MASK;
        aHat[j] = d1;
        j -= ConstantTime.less(d1, Q);
        aHat[j] = d2;
        j -= ConstantTime.less(d2, Q);
      }
    }
  }

  /**
   * Returns a vector whose polynomial p is SamplePolyCBD_eta(PRF_eta(seed, first + p)). Its
   * coefficients are from -eta to eta.
   */
  static int[] noise(byte[] seed, int first, int polynomials, int eta) {
    int length = 64 * eta;
    byte[] bytes = new byte[polynomials * length];
    try (Sponge prf = Sponge.shake(HashFunction.SHAKE256)) {
      for (int p = 0; p < polynomials; p++) {
        prf.reset().absorb(seed).absorb(new byte[] {(byte) (first + p)});
        prf.squeeze(bytes, p * length, length);
      }
    }
    // Algorithm 8, SamplePolyCBD, makes each coefficient from a group of 2 eta bits.
    int[] vector = BitPacking.unpack(bytes, 0, 2 * eta, polynomials);
    FieldLanes.subtractCounts(vector, eta);
    Secret.wipe(bytes);
    return vector;
  }
}
