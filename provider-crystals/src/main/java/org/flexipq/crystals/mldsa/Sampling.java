package org.flexipq.crystals.mldsa;

import static org.flexipq.core.hash.HashFunction.SHAKE128;
import static org.flexipq.core.hash.HashFunction.SHAKE256;
import static org.flexipq.crystals.mldsa.MlDsaSet.Q;
import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.ShakeStreams;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.crystals.ring.BitPacking;
import org.flexipq.crystals.ring.Entries;

/** Turns seeds into polynomials (section 7.3). */
final class Sampling {
  /** CoeffFromThreeBytes clears the highest of its 24 bits (algorithm 14). */
  private static final int CANDIDATE_MASK = (1 << 23) - 1;

  /** The words that hold one bit for each coefficient. */
  private static final int WORDS = N / Integer.SIZE;

  private static final int G_RATE = SHAKE128.blockSize();
  private static final int H_RATE = SHAKE256.blockSize();

  /** Five blocks of G have 280 candidates, and only one in a thousand is rejected. */
  private static final int USUAL_BLOCKS_OF_A = 5;

  /** Two blocks of H have 544 half-bytes, of which at least 306 are kept on average. */
  private static final int USUAL_BLOCKS_OF_S = 2;

  private Sampling() {}

  /** Algorithm 32, ExpandA. Entry (r, s) is RejNTTPoly(rho || s || r). */
  static MatrixLanes expandA(MlDsaSet set, byte[] rho) {
    byte[][] indices = new byte[set.k * set.l][];
    Arrays.setAll(indices, entry -> new byte[] {(byte) (entry % set.l), (byte) (entry / set.l)});
    ShakeStreams g = new ShakeStreams(SHAKE128, rho, indices, USUAL_BLOCKS_OF_A * G_RATE);
    byte[] block = new byte[G_RATE + 1]; // The last three bytes are read as a word of four.
    Entries entries = (r, s, entry) -> rejNttPoly(g.open(r * set.l + s), block, entry);
    return MatrixLanes.of(set.k, set.l, entries);
  }

  /**
   * Algorithm 33, ExpandS, for one of its two vectors. Polynomial r is RejBoundedPoly(rho || first
   * + r).
   */
  static int[] expandS(MlDsaSet set, byte[] rho, int first, int polynomials) {
    int[] s = new int[polynomials * N];
    try (ShakeStreams h = numbered(rho, first, polynomials, USUAL_BLOCKS_OF_S * H_RATE)) {
      byte[] block = new byte[H_RATE];
      int[] halfBytes = new int[N + 2 * block.length];
      for (int r = 0; r < polynomials; r++) {
        keepHalfBytes(h.open(r), set.eta == 2 ? 15 : 9, block, halfBytes);
        System.arraycopy(halfBytes, 0, s, r * N, N);
      }
      Secret.wipe(block);
      Secret.wipe(halfBytes);
    }
    coeffsFromHalfBytes(s, set.eta);
    return s;
  }

  /** Algorithm 34, ExpandMask. It fills y. */
  static void expandMask(MlDsaSet set, byte[] rho, int kappa, int[] y) {
    byte[] v = new byte[BitPacking.size(1, set.zBits)];
    try (ShakeStreams h = numbered(rho, kappa, set.l, v.length)) {
      for (int r = 0; r < set.l; r++) {
        h.open(r).read(v, 0, v.length);
        BitPacking.unpack(v, 0, set.zBits, y, r * N, (r + 1) * N);
      }
    }
    Secret.wipe(v);
    RoundingLanes.subtractFrom(set.gamma1, y);
  }

  /**
   * Algorithm 29, SampleInBall. It writes c at an offset. The challenge of a rejected round is
   * secret, so j must not be an index. Until the end, c is therefore kept as two strings of bits.
   */
  static void sampleInBall(MlDsaSet set, byte[] rho, int[] c, int offset) {
    int[] nonZero = new int[WORDS];
    int[] negative = new int[WORDS];
    byte[] bytes = new byte[Long.BYTES];
    try (Sponge h = Sponge.shake(SHAKE256).absorb(rho)) {
      h.squeeze(bytes, 0, Long.BYTES);
      long signs = Words.getLongLe(bytes, 0);
      for (int i = N - set.tau; i < N; i++, signs >>>= 1) {
        int j;
        do {
          h.squeeze(bytes, 0, 1);
          j = Byte.toUnsignedInt(bytes[0]);
        } while (j > i);
        moveAndSet(nonZero, i, j, 1);
        moveAndSet(negative, i, j, (int) signs & 1);
      }
    }
    for (int i = 0; i < N; i++) {
      int word = i / Integer.SIZE;
      c[offset + i] = (nonZero[word] >>> i & 1) - 2 * (negative[word] >>> i & 1);
    }
    Secret.wipe(bytes);
    Secret.wipe(nonZero, negative);
  }

  /** Algorithm 15, CoeffFromHalfByte, in place, on values that it does not reject. */
  static void coeffsFromHalfBytes(int[] b, int eta) {
    if (eta == 2) {
      for (int i = 0; i < b.length; i++) {
        b[i] -= 5 * ((205 * b[i]) >> 10); // b mod 5, as 205 / 2^10 is just above 1 / 5.
      }
    }
    RoundingLanes.subtractFrom(eta, b);
  }

  /** Algorithm 30, RejNTTPoly. It ends a block that it has begun, so it needs more room than N. */
  private static void rejNttPoly(ShakeStreams g, byte[] block, int[] aHat) {
    for (int j = 0; j < N; ) {
      g.read(block, 0, G_RATE);
      for (int offset = 0; offset < G_RATE; offset += 3) {
        int candidate = Words.getIntLe(block, offset) & CANDIDATE_MASK;
        if (candidate < Q) {
          aHat[j++] = candidate;
        }
      }
    }
  }

  /**
   * The loop of algorithm 31, RejBoundedPoly. It keeps the half-bytes below the limit until it has
   * at least N. Each is stored, and one that is too large is overwritten by the next.
   */
  private static void keepHalfBytes(ShakeStreams h, int limit, byte[] block, int[] kept) {
    for (int j = 0; j < N; ) {
      h.read(block, 0, block.length);
      for (byte z : block) {
        int z0 = z & 15;
        int z1 = z >> 4 & 15;
        kept[j] = z0;
        j -= ConstantTime.less(z0, limit);
        kept[j] = z1;
        j -= ConstantTime.less(z1, limit);
      }
    }
  }

  /**
   * Lines 11 and 12 of algorithm 29: c[i] = c[j], and then c[j] = value. Bit i is clear before.
   * Java takes the distance of a shift modulo 32.
   */
  private static void moveAndSet(int[] bits, int i, int j, int value) {
    int old = 0;
    for (int word = 0; word < WORDS; word++) {
      int bitJ = 1 << j & ConstantTime.equal(word, j >> 5);
      old |= bits[word] & bitJ;
      bits[word] = ConstantTime.select(bitJ, -value, bits[word]);
    }
    bits[i / Integer.SIZE] |= old >>> j << i;
  }

  /** Returns the streams H(rho || IntegerToBytes(n, 2)), for n from {@code first} on. */
  private static ShakeStreams numbered(byte[] rho, int first, int count, int usualLength) {
    return new ShakeStreams(SHAKE256, rho, ShakeStreams.numbers(first, count, 2), usualLength);
  }
}
