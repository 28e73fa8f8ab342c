package org.flexipq.lattice.ntru;

import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/**
 * Multiplies in Z[X] / (X^N - 1) by summing rotations: a b is the sum over i of b[i] X^i a. A
 * <i>row</i> is one such rotation, and each loop adds whole rows, so HotSpot turns it into SIMD
 * code.
 *
 * <p>Coefficient j of X^i a is a[(j - i) mod N]. The byte array {@code rows} holds two copies of
 * the polynomial a in succession, so X^i a is the N coefficients from coefficient N - i on, and no
 * loop wraps round:
 *
 * <pre>
 * rows:    a0 a1 a2 a3 a4 a0 a1 a2 a3 a4      (N = 5)
 * X^0 a:                  a0 a1 a2 a3 a4
 * X^2 a:            a3 a4 a0 a1 a2
 * </pre>
 *
 * <p>A coefficient is a little-endian field of 1, 2 or 4 bytes. The loops read an int at any byte
 * offset, so one addition serves up to four coefficients. That is right as long as no field carries
 * into the next, and each {@link Layout} gives its bound. The last int of a sum may have fields
 * past coefficient N - 1. They are its highest, so they disturb nothing, and {@link #finish} drops
 * them.
 *
 * <p>Each pass adds four rows, so that the sum is loaded and stored a quarter as often. {@link
 * #addAll} takes constant time, with {@link MultipleLanes}. {@link #choose} and {@link #add} serve
 * the sparse methods, and use secret degrees as offsets.
 */
final class RowLanes implements RotationSum {
  private static final int ROWS_PER_PASS = 4;

  /**
   * How coefficients are packed into ints.
   *
   * @param width the bytes in a coefficient's field
   * @param mask ANDed with each int after each pass, which reduces its fields modulo a power of two
   */
  record Layout(int width, int mask) {
    /**
     * One field in an int, so sums are right modulo 2^32. That serves q = 2048, which divides 2^32,
     * and any q with N (q - 1)^2 below 2^32.
     */
    static final Layout WIDE = new Layout(4, -1);

    /** Two fields in an int, never reduced. The caller must keep every sum below 2^16. */
    static final Layout NARROW = new Layout(2, -1);

    /**
     * Two fields in an int, modulo 2048. A row's multiplier may be up to 3, because a pass of four
     * pairs of rows then reaches at most 2047 + 8 * 3 * 2047 = 51,175, which is below 2^16.
     */
    static final Layout ELEVEN_BITS = new Layout(2, 0x07ff07ff);

    /** Four fields in an int, modulo 2. With multipliers of 0 and 1, a pass reaches at most 5. */
    static final Layout BITS = new Layout(1, 0x01010101);

    /** Four fields in an int, modulo 3. Only {@link #addAll} folds them before they overflow. */
    static final Layout TRITS = new Layout(1, -1);
  }

  private final int n;
  private final Layout layout;
  private final int[] sum;

  /**
   * Slot 0 holds two copies of the polynomial a. The sparse methods have four more slots, each for
   * two copies of a pattern.
   */
  private final byte[] rows;

  /** The bytes in a slot: twice those of {@link #sum}, so that a read from any rotation fits. */
  private final int slotSize;

  /** Room to compute a pattern, (1 + X^-d) a, as {@link RotationSum} defines it. */
  private final int[] pattern;

  /** The offsets in {@link #rows} that {@link #add} has collected for the next pass. */
  private final int[] waiting = new int[ROWS_PER_PASS];

  private int waitingCount;
  private int chosenSlot;

  /** The slot of the last pattern that was added, from 1 to 4; or 0 before the first. */
  private int lastPatternSlot;

  /**
   * Starts an empty sum of rotations of a, whose coefficients must be from 0 to q - 1.
   *
   * @param withPatterns whether {@link #choose} will be called with a distance other than 0
   */
  RowLanes(int[] a, Layout layout, boolean withPatterns) {
    this.layout = layout;
    n = a.length;
    sum = new int[(n * layout.width + 3) / 4];
    pattern = new int[withPatterns ? sum.length : 0];
    slotSize = 8 * sum.length;
    rows = new byte[slotSize * (withPatterns ? 1 + ROWS_PER_PASS : 1)];
    switch (layout.width) {
      case 1 -> storeBytes(a, rows);
      case 2 -> storeShorts(a, rows);
      default -> store(a, rows, 0);
    }
    repeat(0);
  }

  /**
   * Adds (b[i] + shift) X^i a for every i. The work does not depend on any coefficient. The shift
   * must leave no multiplier negative, since a negative field would borrow from the next.
   */
  void addAll(int[] b, int shift) {
    // X^i a starts at coefficient t = N - i of the rows.
    int[] multipliers = MultipleLanes.newMultipliers(n + 1, layout.width);
    for (int t = 1; t <= n; t++) {
      multipliers[t] = b[n - t] + shift;
    }
    if (layout.equals(Layout.ELEVEN_BITS)) {
      addInPairs(multipliers);
    } else {
      MultipleLanes.add(sum, rows, 0, layout.width, multipliers, layout);
    }
  }

  /**
   * Adds the multiples c[t] of all rows t with three quarters of the multiplications. Let R be the
   * coefficients in {@link #rows}. For an odd t, one multiplication modulo 2^32 gives three of the
   * four products that rows t - 1 and t add to coefficients 2j and 2j + 1:
   *
   * <pre>
   * (R[t + 2j] + 2^16 R[t + 2j + 1]) (c[t] + 2^16 c[t - 1])
   *     = R[t + 2j] c[t] + 2^16 (R[t + 2j + 1] c[t] + R[t + 2j] c[t - 1])
   * </pre>
   *
   * <p>The fourth is R[t - 1 + 2j] c[t - 1], for coefficient 2j. All its indices are even, so those
   * products are a sum of rows again, with half as many rows of half the length.
   */
  private void addInPairs(int[] c) {
    int count = n / 2 + 1;
    int[] pairs = MultipleLanes.newMultipliers(count, 4);
    int[] evens = MultipleLanes.newMultipliers(count, 2);
    for (int k = 0; k < count; k++) {
      pairs[k] = c[2 * k + 1] | c[2 * k] << 16;
      evens[k] = c[2 * k];
    }
    MultipleLanes.add(sum, rows, 2, 4, pairs, layout);

    byte[] evenRows = new byte[rows.length / 2];
    for (int at = 0; at < evenRows.length; at += 4) {
      long four = Words.getLongLe(rows, 2 * at);
      Words.putIntLe(evenRows, at, (int) ((four & 0xffff) | (four >>> 32 << 16)));
    }
    int[] evenSum = new int[(sum.length + 1) / 2];
    MultipleLanes.add(evenSum, evenRows, 0, 2, evens, layout);
    for (int j = 0; j < sum.length; j++) {
      sum[j] += evenSum[j >> 1] >>> (16 * j) & 0xffff; // Java takes a shift modulo 32.
    }
    Secret.wipe(evenRows);
    Secret.wipe(c, evenSum);
  }

  @Override
  public void choose(int distance) {
    if (distance == 0) {
      chosenSlot = 0;
      return;
    }
    // At most three rows are waiting, so the next of the four slots in turn holds none of them.
    chosenSlot = (lastPatternSlot % ROWS_PER_PASS) + 1;
    addTwo(pattern, rows, distance * layout.width);
    store(pattern, rows, chosenSlot * slotSize);
    repeat(chosenSlot * slotSize);
  }

  @Override
  public void add(int degree) {
    lastPatternSlot = chosenSlot == 0 ? lastPatternSlot : chosenSlot;
    waiting[waitingCount++] = chosenSlot * slotSize + (n - degree) * layout.width;
    if (waitingCount == ROWS_PER_PASS) {
      addFour(sum, rows, waiting[0], waiting[1], waiting[2], waiting[3], layout.mask);
      waitingCount = 0;
    }
  }

  /** Returns the coefficients of the sum, which the caller must reduce, and wipes this object. */
  int[] finish() {
    for (int i = 0; i < waitingCount; i++) {
      addOne(sum, rows, waiting[i], layout.mask);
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

  /** Copies the N coefficients at the start of a slot to just after themselves. */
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
    // Java takes a shift modulo 32, so this is the low field if N is odd, and else the high one.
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

  private static void addOne(int[] sum, byte[] rows, int at, int mask) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = (sum[i] + Words.getIntLe(rows, at + 4 * i)) & mask;
    }
  }

  private static void addFour(
      int[] sum, byte[] rows, int at0, int at1, int at2, int at3, int mask) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] =
          (sum[i]
                  + Words.getIntLe(rows, at0 + 4 * i)
                  + Words.getIntLe(rows, at1 + 4 * i)
                  + Words.getIntLe(rows, at2 + 4 * i)
                  + Words.getIntLe(rows, at3 + 4 * i))
              & mask;
    }
  }

  /** Sets pattern[j] = a[j] + a[j + d], where {@code distance} is d in bytes. */
  private static void addTwo(int[] pattern, byte[] rows, int distance) {
    for (int i = 0; i < pattern.length; i++) {
      pattern[i] = Words.getIntLe(rows, 4 * i) + Words.getIntLe(rows, distance + 4 * i);
    }
  }
}
