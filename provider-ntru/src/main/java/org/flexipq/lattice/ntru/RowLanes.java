package org.flexipq.lattice.ntru;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.NoInline;

/**
 * Sums multiples of rotated copies of a polynomial, four at a time, in a loop that HotSpot turns
 * into SIMD code. The polynomial stands twice in a byte array, so that a rotation is an offset.
 * Where sums allow it, two or four coefficients share each int.
 */
final class RowLanes implements RotationSum {
  private static final int TOGETHER = 4;

  /** A byte holds a folded sum, at most 30, and this many more products of trits. */
  private static final int TRITS_BETWEEN_FOLDS = 52;

  /** The bytes for a coefficient, and what is kept of each int after each pass. */
  record Layout(int width, int keep) {
    /** Any sum, modulo 2^32. */
    static final Layout WIDE = new Layout(4, -1);

    /** Sums under 2^16. */
    static final Layout NARROW = new Layout(2, -1);

    /** Sums modulo 2048, with multiples up to 7. */
    static final Layout ELEVEN_BITS = new Layout(2, 0x07ff07ff);

    /** Sums modulo 2. */
    static final Layout BITS = new Layout(1, 0x01010101);

    /** Sums modulo 3, for {@link #addAll} alone, which folds them before they overflow. */
    static final Layout TRITS = new Layout(1, -1);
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
    switch (layout.width) {
      case 1 -> storeBytes(a, rows);
      case 2 -> storeShorts(a, rows);
      default -> store(a, rows, 0);
    }
    repeat(0);
  }

  /** Adds (b[i] + shift) X^i a for every i. The work does not depend on any coefficient. */
  void addAll(int[] b, int shift) {
    int whole = n - n % TOGETHER;
    int run = layout.equals(Layout.TRITS) ? TRITS_BETWEEN_FOLDS : n;
    for (int i = 0; i < whole; i += run) {
      int from = i;
      int to = Math.min(whole, from + run);
      if (from > 0) {
        fold(sum);
      }
      NoInline.run(() -> addRun(sum, rows, b, shift, from, to, layout.width, layout.keep));
    }
    for (int i = whole; i < n; i++) {
      addMultiple(sum, rows, (n - i) * layout.width, b[i] + shift, layout.keep);
    }
  }

  private static void addRun(
      int[] sum, byte[] rows, int[] b, int shift, int from, int to, int step, int keep) {
    for (int i = from; i < to; i += TOGETHER) {
      addMultiples(
          sum,
          rows,
          (b.length - i) * step,
          step,
          b[i] + shift,
          b[i + 1] + shift,
          b[i + 2] + shift,
          b[i + 3] + shift,
          keep);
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
    int[] result =
        switch (layout.width) {
          case 1 -> loadBytes(sum, n);
          case 2 -> loadShorts(sum, n);
          default -> sum.clone();
        };
    Secret.wipe(rows);
    Secret.wipe(sum, pattern, waiting);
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

  private static void storeShorts(int[] a, byte[] rows) {
    for (int i = 0; i < a.length / 2; i++) {
      Words.putIntLe(rows, 4 * i, a[2 * i] | a[2 * i + 1] << 16);
    }
    Words.putShortLe(rows, 2 * (a.length - 1), a[a.length - 1]);
  }

  private static void storeBytes(int[] a, byte[] rows) {
    for (int i = 0; i < a.length; i++) {
      rows[i] = (byte) a[i];
    }
  }

  private static int[] loadShorts(int[] sum, int n) {
    int[] a = new int[n];
    for (int i = 0; i < n / 2; i++) {
      a[2 * i] = sum[i] & 0xffff;
      a[2 * i + 1] = sum[i] >>> 16;
    }
    a[n - 1] = (sum[(n - 1) / 2] >>> (16 * (n - 1))) & 0xffff;
    return a;
  }

  private static int[] loadBytes(int[] sum, int n) {
    int[] a = new int[n];
    for (int i = 0; i < n; i++) {
      a[i] = (sum[i >> 2] >>> (8 * i)) & 0xff;
    }
    return a;
  }

  /** Adds the halves of each byte, as 16 is 1 modulo 3. */
  private static void fold(int[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (sum[i] & 0x0f0f0f0f) + (sum[i] >>> 4 & 0x0f0f0f0f);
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
