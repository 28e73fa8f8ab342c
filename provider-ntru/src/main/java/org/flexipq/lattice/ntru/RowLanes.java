package org.flexipq.lattice.ntru;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/**
 * Sums multiples of rotated copies of a polynomial, four at a time, in a loop that HotSpot turns
 * into SIMD code. The polynomial stands twice in a byte array, so that a rotation is an offset.
 * Where sums allow it, two coefficients share each int.
 */
final class RowLanes implements Rows {
  private static final int TOGETHER = 4;

  /** The bytes for a coefficient, and what is kept of each int after each pass. */
  record Layout(int width, int keep) {
    /** Any sum, modulo 2^32. */
    static final Layout WIDE = new Layout(4, -1);

    /** Sums under 2^16. */
    static final Layout NARROW = new Layout(2, -1);

    /** Sums modulo 2048, with multiples up to 7. */
    static final Layout ELEVEN_BITS = new Layout(2, 0x07ff07ff);
  }

  private final int n;
  private final Layout layout;
  private final int[] sum;

  /** The polynomial, then room for as many patterns as can be waiting. */
  private final byte[] rows;

  private final int rowSize;
  private final int[] pattern;
  private final int[] waiting = new int[TOGETHER];
  private int count;
  private int chosen;
  private int lastAdded;

  /** Takes coefficients that are not negative. */
  RowLanes(int[] a, Layout layout, boolean withPatterns) {
    this.layout = layout;
    n = a.length;
    sum = new int[(n * layout.width + 3) / 4];
    pattern = new int[withPatterns ? sum.length : 0];
    rowSize = 8 * sum.length;
    rows = new byte[rowSize * (withPatterns ? 1 + TOGETHER : 1)];
    if (layout.width == 4) {
      store(a, rows, 0);
    } else {
      for (int i = 0; i < n; i++) {
        Words.putShortLe(rows, 2 * i, a[i]);
      }
    }
    repeat(0);
  }

  /** Adds (b[i] + shift) X^i a for every i. The work does not depend on any coefficient. */
  void addAll(int[] b, int shift) {
    int step = layout.width;
    int i = 0;
    for (; i + TOGETHER <= n; i += TOGETHER) {
      int at = (n - i) * step;
      addMultiples(
          sum,
          rows,
          at,
          step,
          b[i] + shift,
          b[i + 1] + shift,
          b[i + 2] + shift,
          b[i + 3] + shift,
          layout.keep);
    }
    for (; i < n; i++) {
      addMultiple(sum, rows, (n - i) * step, b[i] + shift, layout.keep);
    }
  }

  @Override
  public void choose(int distance) {
    if (distance == 0) {
      chosen = 0;
      return;
    }
    chosen = (lastAdded % TOGETHER) + 1;
    addTwo(pattern, rows, distance * layout.width);
    store(pattern, rows, chosen * rowSize);
    repeat(chosen * rowSize);
  }

  @Override
  public void add(int degree) {
    lastAdded = chosen == 0 ? lastAdded : chosen;
    waiting[count++] = chosen * rowSize + (n - degree) * layout.width;
    if (count == TOGETHER) {
      addFour(sum, rows, waiting[0], waiting[1], waiting[2], waiting[3], layout.keep);
      count = 0;
    }
  }

  /** Returns the sum, not reduced, and wipes all else. */
  int[] finish() {
    for (int i = 0; i < count; i++) {
      addMultiple(sum, rows, waiting[i], 1, layout.keep);
    }
    int[] result = sum;
    if (layout.width == 2) {
      store(sum, rows, 0);
      result = new int[n];
      for (int i = 0; i < n; i++) {
        result[i] = Words.getShortLe(rows, 2 * i);
      }
      Secret.wipe(sum);
    }
    Secret.wipe(rows);
    Secret.wipe(pattern, waiting);
    return result;
  }

  private void repeat(int offset) {
    System.arraycopy(rows, offset, rows, offset + n * layout.width, n * layout.width);
  }

  private static void store(int[] words, byte[] rows, int offset) {
    for (int i = 0; i < words.length; i++) {
      Words.putIntLe(rows, offset + 4 * i, words[i]);
    }
  }

  private static void addMultiples(
      int[] sum, byte[] rows, int at, int step, int c0, int c1, int c2, int c3, int keep) {
    int at1 = at - step;
    int at2 = at1 - step;
    int at3 = at2 - step;
    for (int i = 0; i < sum.length; i++) {
      sum[i] =
          (sum[i]
                  + c0 * Words.getIntLe(rows, at + 4 * i)
                  + c1 * Words.getIntLe(rows, at1 + 4 * i)
                  + c2 * Words.getIntLe(rows, at2 + 4 * i)
                  + c3 * Words.getIntLe(rows, at3 + 4 * i))
              & keep;
    }
  }

  private static void addMultiple(int[] sum, byte[] rows, int at, int c, int keep) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (sum[i] + c * Words.getIntLe(rows, at + 4 * i)) & keep;
    }
  }

  private static void addFour(
      int[] sum, byte[] rows, int at0, int at1, int at2, int at3, int keep) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] =
          (sum[i]
                  + Words.getIntLe(rows, at0 + 4 * i)
                  + Words.getIntLe(rows, at1 + 4 * i)
                  + Words.getIntLe(rows, at2 + 4 * i)
                  + Words.getIntLe(rows, at3 + 4 * i))
              & keep;
    }
  }

  private static void addTwo(int[] pattern, byte[] rows, int distance) {
    for (int i = 0; i < pattern.length; i++) {
      pattern[i] = Words.getIntLe(rows, 4 * i) + Words.getIntLe(rows, distance + 4 * i);
    }
  }
}
