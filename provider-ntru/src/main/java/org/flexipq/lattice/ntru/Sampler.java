package org.flexipq.lattice.ntru;

import java.security.SecureRandom;
import java.util.List;
import java.util.function.IntFunction;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.core.math.Modulus;

/**
 * Draws ternary polynomials of a given weight, in constant time. A <i>candidate</i> is a random
 * number of c bits. Modulo N it gives the position of a nonzero coefficient, unless that would be
 * biased or the position is taken.
 */
final class Sampler {
  private Sampler() {}

  /** Draws F, f or g for a new key. */
  static TernaryPolynomial random(NtruParameters set, List<Weight> weights, SecureRandom random) {
    int bits = set.candidateBits;
    return draw(
        set,
        weights,
        count -> {
          byte[] bytes = new byte[BitOrder.size(count, bits)];
          random.nextBytes(bytes);
          int[] candidates = BitOrder.LSB_FIRST.unpack(bytes, 0, count, bits);
          Secret.wipe(bytes);
          return candidates;
        });
  }

  /**
   * Draws one factor for each weight.
   *
   * @param source given a count, returns that many candidates from the start of its stream
   */
  static TernaryPolynomial draw(
      NtruParameters set, List<Weight> weights, IntFunction<int[]> source) {
    for (int count = RejectionBound.candidates(set.n, set.candidateBits, weights); ; count *= 2) {
      int[] positions = source.apply(count);
      toPositions(positions, set.n, set.candidateBits);
      int[][] factors = new int[weights.size()][set.n];
      int complete = -1;
      for (int k = 0; k < factors.length; k++) {
        complete &= fill(factors[k], weights.get(k), set.family == Family.BC, positions);
      }
      Secret.wipe(positions);
      if (complete != 0) {
        return new TernaryPolynomial(weights, factors);
      }
      Secret.wipe(factors);
    }
  }

  /** Reduces each candidate modulo N, or makes it -1 if that would be biased. */
  static void toPositions(int[] candidates, int n, int bits) {
    Modulus modulus = new Modulus(n);
    int limit = (1 << bits) / n * n;
    for (int i = 0; i < candidates.length; i++) {
      candidates[i] = modulus.reduce(candidates[i]) | ~ConstantTime.less(candidates[i], limit);
    }
  }

  /**
   * Sets a factor's coefficients: the first distinct positions get one sign, and the next get the
   * other. Each position that this consumes is replaced by -1, so that the next factor continues
   * after it. Returns all ones if there were enough positions.
   */
  private static int fill(int[] factor, Weight weight, boolean minusFirst, int[] positions) {
    int leading = minusFirst ? weight.minus() : weight.plus();
    long[] taken = new long[(factor.length + 63) / 64];
    long[] takenFirst = new long[taken.length];
    int count = 0;
    for (int i = 0; i < positions.length; i++) {
      int position = positions[i];
      int wanted = ConstantTime.less(count, weight.total());
      long bit = 1L << position & (wanted & ~(position >> 31));
      long isLeading = ConstantTime.less(count, leading);
      // Its sign bit is set when the loop reaches the word that holds this position.
      long wordSelector = Long.MIN_VALUE >>> (position >> 6);
      long repeated = 0;
      for (int word = 0; word < taken.length; word++) {
        long here = bit & wordSelector >> 63;
        wordSelector <<= 1;
        repeated |= taken[word] & here;
        taken[word] |= here;
        takenFirst[word] |= here & isLeading;
      }
      count -= (int) ConstantTime.nonZero(bit ^ repeated);
      positions[i] = position | wanted;
    }
    int sign = minusFirst ? -1 : 1;
    for (int i = 0; i < factor.length; i++) {
      factor[i] = sign * (int) (2 * (takenFirst[i >> 6] >> i & 1) - (taken[i >> 6] >> i & 1));
    }
    Secret.wipe(taken, takenFirst);
    return ConstantTime.equal(count, weight.total());
  }
}
