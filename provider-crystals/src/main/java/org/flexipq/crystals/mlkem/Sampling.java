package org.flexipq.crystals.mlkem;

import static org.flexipq.core.hash.HashFunction.SHAKE128;
import static org.flexipq.core.hash.HashFunction.SHAKE256;
import static org.flexipq.crystals.mlkem.MlKemSet.Q;
import static org.flexipq.crystals.mlkem.MlKemSet.Q_BITS;
import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.ShakeStreams;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.crystals.ring.BitPacking;
import org.flexipq.crystals.ring.Entries;

/** Turns seeds into polynomials (section 4.2.2). */
final class Sampling {
  private static final int CANDIDATE_MASK = (1 << Q_BITS) - 1;

  private static final int RATE = SHAKE128.blockSize();

  /** Three blocks have 336 candidates, of which 273 are kept on average. An entry needs 256. */
  private static final int USUAL_BLOCKS = 3;

  private Sampling() {}

  /** Returns the matrix whose entry (i, j) is SampleNTT(rho || j || i). It is not thread-safe. */
  static Entries matrix(byte[] rho, int k) {
    byte[][] indices = new byte[k * k][];
    Arrays.setAll(indices, entry -> new byte[] {(byte) (entry % k), (byte) (entry / k)});
    ShakeStreams xof = new ShakeStreams(SHAKE128, rho, indices, USUAL_BLOCKS * RATE);
    byte[] block = new byte[RATE + 1]; // The last three bytes are read as a word of four.
    return (i, j, entry) -> sampleNtt(xof.open(i * k + j), block, entry);
  }

  /**
   * Algorithm 7, SampleNTT. A fifth of the candidates are q or more, which no processor predicts.
   * So each is stored, and one that is too large is overwritten by the next.
   */
  private static void sampleNtt(ShakeStreams xof, byte[] block, int[] aHat) {
    for (int j = 0; j < N; ) {
      xof.read(block, 0, RATE);
      for (int offset = 0; offset < RATE; offset += 3) {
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
   * Returns the streams PRF(seed, 0) to PRF(seed, count - 1), for {@link #noise}. No eta is larger
   * than eta1.
   */
  static ShakeStreams prf(byte[] seed, int count, int eta1) {
    return new ShakeStreams(SHAKE256, seed, ShakeStreams.numbers(0, count, 1), 64 * eta1);
  }

  /**
   * Returns a vector whose polynomial p is SamplePolyCBD_eta(PRF_eta(seed, first + p)). Its
   * coefficients are from -eta to eta.
   */
  static int[] noise(ShakeStreams prf, int first, int polynomials, int eta) {
    int length = 64 * eta;
    byte[] bytes = new byte[polynomials * length];
    for (int p = 0; p < polynomials; p++) {
      prf.open(first + p).read(bytes, p * length, length);
    }
    // Algorithm 8, SamplePolyCBD, makes each coefficient from a group of 2 eta bits.
    int[] vector = BitPacking.unpack(bytes, 0, 2 * eta, polynomials);
    FieldLanes.subtractCounts(vector, eta);
    Secret.wipe(bytes);
    return vector;
  }
}
