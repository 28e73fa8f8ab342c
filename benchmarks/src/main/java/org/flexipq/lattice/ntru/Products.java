package org.flexipq.lattice.ntru;

import java.util.SplittableRandom;

/** Opens NTRU's multiplications to the benchmarks, and adds them as plain loops. */
public final class Products {
  /** Enough different factors that the branch predictor cannot learn them. */
  private static final int FACTORS = 256;

  private final NtruParameters set;
  private final NtruMultiplication method;
  private final int[] a;
  private final int[][] degrees = new int[FACTORS][];
  private final int[][] dense;

  /** Draws the factors. */
  public Products(String setName, NtruMultiplication method) {
    this.method = method;
    set = NtruParameters.named(setName);
    SplittableRandom random = new SplittableRandom(1);
    a = random.ints(set.n, 0, set.q).toArray();
    dense = new int[FACTORS][set.n];
    for (int k = 0; k < FACTORS; k++) {
      degrees[k] =
          random.ints(0, set.n).distinct().limit(set.keyWeights.get(0).plus()).sorted().toArray();
      for (int degree : degrees[k]) {
        dense[k][degree] = 1;
      }
    }
  }

  /** Multiplies as the provider does. */
  public int[] tuned(int number) {
    int k = number & (FACTORS - 1);
    return method == NtruMultiplication.CONSTANT_TIME
        ? set.ring.multiplyTernary(a, dense[k], degrees[k].length, method)
        : set.ring.multiplySparse(a, degrees[k], method);
  }

  /** Multiplies with one addition at a time. */
  public int[] scalar(int number) {
    int k = number & (FACTORS - 1);
    PlainRows rows = new PlainRows();
    if (method == NtruMultiplication.CONSTANT_TIME) {
      for (int degree = 0; degree < a.length; degree++) {
        rows.addMasked(degree, -dense[k][degree]);
      }
    } else {
      SparseSchedules.run(method, degrees[k], rows);
    }
    return set.ring.modulus().reduce(rows.sum);
  }

  /** HotSpot leaves these loops scalar, as their arrays could overlap at different offsets. */
  private final class PlainRows implements RotationSum {
    private final int n = a.length;
    private final int[] sum = new int[n];
    private final int[] pattern = new int[n];
    private int[] row = a;

    @Override
    public void choose(int distance) {
      row = distance == 0 ? a : pattern;
      if (distance != 0) {
        for (int j = 0; j < n - distance; j++) {
          pattern[j] = a[j] + a[j + distance];
        }
        for (int j = n - distance; j < n; j++) {
          pattern[j] = a[j] + a[j + distance - n];
        }
      }
    }

    @Override
    public void add(int degree) {
      for (int j = 0; j < n - degree; j++) {
        sum[j + degree] += row[j];
      }
      for (int j = n - degree; j < n; j++) {
        sum[j + degree - n] += row[j];
      }
    }

    void addMasked(int degree, int mask) {
      for (int j = 0; j < n - degree; j++) {
        sum[j + degree] += a[j] & mask;
      }
      for (int j = n - degree; j < n; j++) {
        sum[j + degree - n] += a[j] & mask;
      }
    }
  }
}
