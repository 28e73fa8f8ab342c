package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * SHA-256's compression function (FIPS 180-4, section 6.2.2) on many blocks at once. In each table,
 * word j of lane i is {@code [j][i]}. The caller pads the messages.
 *
 * <p>A round is seven loops over the lanes, because JDK 17 does not vectorise larger ones. Each
 * adds to one array in place. The schedule keeps only its last 16 words, so W[t] overwrites W[t -
 * 16]:
 *
 * <pre>
 * W[t] += sigma0(W[t - 15]) + W[t - 7]     from round 16 on
 * W[t] += sigma1(W[t - 2])                 from round 16 on
 * h += K[t] + W[t]
 * h += Sigma1(e)
 * h += Ch(e, f, g);  d += h                h is T1, and d is the next round's e
 * h += Sigma0(a)
 * h += Maj(a, b, c)                        h is T1 + T2, the next round's a
 * </pre>
 *
 * <p>The standard then moves each working variable to the next letter. Here the letters move and
 * the data stay: in round t, letter k of a to h is {@code working[(k - t) mod 8]}. After 64 rounds,
 * each letter is back at its own array.
 *
 * <p>Where {@link EngineChoice} offers the {@link VectorKernels}, they take the place of the loops.
 */
public final class Sha256Lanes {
  /**
   * The first rounds of blocks that start with the same words, in each lane. Round t reads no later
   * word than W[t], so those rounds need to run only once.
   */
  static final class HeadStart {
    /** The block's first words, to be filled in. */
    final int[][] words;

    private final int[] midstate;
    private final int[][] working = newWords(8);

    /** Makes room for so many rounds, 16 at most, of a block that follows this state. */
    HeadStart(int[] midstate, int rounds) {
      this.midstate = midstate;
      words = newWords(rounds);
    }
  }

  /** The most lanes: 35 of the widest vectors. */
  public static final int CAPACITY = 560;

  /** The elements in an array. With its header, that takes 16 + 4 * 572 = 36 * 64 bytes. */
  private static final int ARRAY_LENGTH = CAPACITY + 12;

  /** The fewest lanes that are run. Short loops would make C2 settle on narrow vectors. */
  private static final int SHORTEST_LOOP = 200;

  private final int[][] working = newWords(8);
  private final int[][] schedule = newWords(16);
  private final int[][] state = newWords(8);
  private final EngineChoice choice = new EngineChoice(HashFunction.SHA_256);
  private final int[] vectorSchedule =
      new int[EngineChoice.HAS_VECTOR_API ? VectorKernels.SCHEDULE_SIZE : 0];

  /** Returns a table of this many words for each lane. */
  public static int[][] newWords(int words) {
    return new int[words][ARRAY_LENGTH];
  }

  /** Returns the 16 words of the next block, to be filled in. Compressing overwrites them. */
  public int[][] block() {
    return schedule;
  }

  /** Returns the 8 words of the state: after the last block, the digest. */
  public int[][] state() {
    return state;
  }

  /** Gives every lane the same state, such as one from {@link Sha256#midstate}. */
  public void start(int[] midstate) {
    fill(state, midstate);
  }

  /** Compresses the block into the state of the first {@code lanes} lanes. */
  public void compress(int lanes) {
    VectorKernels vectors = choice.vectors();
    if (vectors != null) {
      vectors.compress(state, 0, schedule, state, vectorSchedule, lanes);
      return;
    }
    int n = Math.max(lanes, SHORTEST_LOOP);
    copy(state, working, 8, n);
    for (int t = 0; t < 64; t++) {
      round(t, n);
    }
    for (int j = 0; j < 8; j++) {
      add(state[j], working[j], 0, n);
    }
  }

  /** Runs the rounds of a head start's words. It overwrites the block, and keeps the state. */
  void prepare(HeadStart head, int lanes) {
    int n = Math.max(lanes, SHORTEST_LOOP);
    fill(working, head.midstate);
    copy(head.words, schedule, head.words.length, n);
    for (int t = 0; t < head.words.length; t++) {
      round(t, n);
    }
    copy(working, head.working, 8, n);
  }

  /**
   * Sets the state of the first {@code lanes} lanes to the result of compressing the block into the
   * head start's midstate. The block's first words are the head start's, and need not be filled in.
   */
  void compressFrom(HeadStart head, int lanes) {
    int n = Math.max(lanes, SHORTEST_LOOP);
    copy(head.words, schedule, head.words.length, n);
    VectorKernels vectors = choice.vectors();
    if (vectors != null) {
      start(head.midstate);
      vectors.compress(head.working, head.words.length, schedule, state, vectorSchedule, lanes);
      return;
    }
    copy(head.working, working, 8, n);
    for (int t = head.words.length; t < 64; t++) {
      round(t, n);
    }
    for (int j = 0; j < 8; j++) {
      setToSum(state[j], working[j], head.midstate[j], n);
    }
  }

  /** Overwrites whatever is left of past blocks and states. */
  public void wipe() {
    Secret.wipe(working);
    Secret.wipe(schedule);
    Secret.wipe(state);
    Secret.wipe(vectorSchedule);
  }

  /** Reads one word of each of {@code count} messages that lie {@code stride} bytes apart. */
  public static void gather(byte[] bytes, int offset, int stride, int[] word, int count) {
    for (int i = 0; i < count; i++) {
      word[i] = Words.getIntBe(bytes, offset + i * stride);
    }
  }

  /** Writes one word into each of {@code count} digests that lie {@code stride} bytes apart. */
  public static void scatter(int[] word, int count, byte[] bytes, int offset, int stride) {
    for (int i = 0; i < count; i++) {
      Words.putIntBe(bytes, offset + i * stride, word[i]);
    }
  }

  /** Gives every lane of a table the same first words. */
  private static void fill(int[][] table, int[] words) {
    for (int j = 0; j < words.length; j++) {
      Arrays.fill(table[j], words[j]);
    }
  }

  private static void copy(int[][] from, int[][] to, int words, int n) {
    for (int j = 0; j < words; j++) {
      System.arraycopy(from[j], 0, to[j], 0, n);
    }
  }

  private void round(int t, int n) {
    int[] w = schedule[t & 15];
    if (t >= 16) {
      addSigma0(w, schedule[(t - 15) & 15], schedule[(t - 7) & 15], n);
      addSigma1(w, schedule[(t - 2) & 15], n);
    }
    int[] a = working[-t & 7];
    int[] e = working[(4 - t) & 7];
    int[] h = working[(7 - t) & 7];
    add(h, w, Sha256.K[t], n);
    addSum1(h, e, n);
    addChoice(h, working[(3 - t) & 7], e, working[(5 - t) & 7], working[(6 - t) & 7], n);
    addSum0(h, a, n);
    addMajority(h, a, working[(1 - t) & 7], working[(2 - t) & 7], n);
  }

  private static void addSigma0(int[] w, int[] x, int[] y, int n) {
    for (int i = 0; i < n; i++) {
      w[i] += Sha256.sigma0(x[i]) + y[i];
    }
  }

  private static void addSigma1(int[] w, int[] x, int n) {
    for (int i = 0; i < n; i++) {
      w[i] += Sha256.sigma1(x[i]);
    }
  }

  private static void add(int[] h, int[] w, int k, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += w[i] + k;
    }
  }

  private static void setToSum(int[] sum, int[] x, int k, int n) {
    for (int i = 0; i < n; i++) {
      sum[i] = x[i] + k;
    }
  }

  private static void addSum1(int[] h, int[] e, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += Sha256.sum1(e[i]);
    }
  }

  private static void addChoice(int[] h, int[] d, int[] e, int[] f, int[] g, int n) {
    for (int i = 0; i < n; i++) {
      int t1 = h[i] + Sha256.choose(e[i], f[i], g[i]);
      h[i] = t1;
      d[i] += t1;
    }
  }

  private static void addSum0(int[] h, int[] a, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += Sha256.sum0(a[i]);
    }
  }

  private static void addMajority(int[] h, int[] a, int[] b, int[] c, int n) {
    for (int i = 0; i < n; i++) {
      h[i] += Sha256.majority(a[i], b[i], c[i]);
    }
  }
}
