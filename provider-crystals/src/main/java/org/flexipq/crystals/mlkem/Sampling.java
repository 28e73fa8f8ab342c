package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.mlkem.MlKemSet.Q_BITS;
import static org.flexipq.crystals.ring.NttSchedule.N;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.ConstantTime;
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
    int[] vector = new int[polynomials * N];
    int length = 64 * eta;
    byte[] bytes = new byte[length + Long.BYTES]; // The last bytes are read as a word of eight.
    try (Sponge prf = Sponge.shake(HashFunction.SHAKE256)) {
      for (int p = 0; p < polynomials; p++) {
        prf.reset().absorb(seed).absorb(new byte[] {(byte) (first + p)}).squeeze(bytes, 0, length);
        samplePolyCbd(bytes, eta, vector, p * N);
      }
    }
    Secret.wipe(bytes);
    return vector;
  }

  /**
   * Algorithm 8, SamplePolyCBD. A coefficient is x - y, where x and y each count the ones in eta
   * bits. Eight coefficients take 2 eta bytes, and their sixteen counts are made at once, in a
   * word.
   */
  static void samplePolyCbd(byte[] bytes, int eta, int[] f, int offset) {
    int countMask = (1 << eta) - 1;
    long lowestOfEachCount = eta == 2 ? 0x5555_5555L : 0x2492_4924_9249L;
    for (int group = 0; group < N / 8; group++) {
      long bits = Words.getLongLe(bytes, 2 * eta * group);
      long counts = 0;
      for (int j = 0; j < eta; j++) {
        counts += bits >>> j & lowestOfEachCount;
      }
      for (int i = 0; i < 8; i++) {
        int x = (int) counts & countMask;
        int y = (int) counts >>> eta & countMask;
        f[offset + 8 * group + i] = x - y;
        counts >>>= 2 * eta;
      }
    }
  }
}
