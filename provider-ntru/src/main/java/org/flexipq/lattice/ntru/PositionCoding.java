package org.flexipq.lattice.ntru;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/**
 * Stores a ternary polynomial as positions: for each factor, a list of those of its coefficients 1,
 * then a list of those of -1. A list is written in ascending order, and read in any order.
 *
 * @param bits the bits in a position
 * @param padded whether each list is padded to whole bytes
 */
record PositionCoding(int n, List<Weight> weights, BitOrder order, int bits, boolean padded)
    implements TernaryCoding {
  @Override
  public int size() {
    return runs().stream().mapToInt(count -> BitOrder.size(count, bits)).sum();
  }

  @Override
  public byte[] encode(TernaryPolynomial polynomial) {
    int[] all = new int[total()];
    int[] found = new int[n];
    for (int list = 0, at = 0; list < 2 * weights.size(); at += length(list++)) {
      int[] factor = polynomial.factor(list / 2);
      for (int i = 0; i < n; i++) {
        found[i] = i | ~ConstantTime.equal(factor[i], sign(list));
      }
      ConstantTime.compact(found);
      System.arraycopy(found, 0, all, at, length(list));
    }
    ByteBuffer out = ByteBuffer.allocate(size());
    int at = 0;
    for (int count : runs()) {
      int[] run = Arrays.copyOfRange(all, at, at + count);
      byte[] packed = order.pack(run, bits);
      out.put(packed);
      at += count;
      Secret.wipe(run);
      Secret.wipe(packed);
    }
    Secret.wipe(all, found);
    return out.array();
  }

  @Override
  public TernaryPolynomial decode(byte[] bytes, int offset) {
    IntBuffer all = IntBuffer.allocate(total());
    int at = offset;
    for (int count : runs()) {
      int[] run = order.unpack(bytes, at, count, bits);
      all.put(run);
      at += BitOrder.size(count, bits);
      Secret.wipe(run);
    }
    all.flip();
    int[][] factors = new int[weights.size()][n];
    for (int list = 0; list < 2 * factors.length; list++) {
      for (int i = 0; i < length(list); i++) {
        add(factors[list / 2], all.get(), sign(list));
      }
    }
    Secret.wipe(all.array());
    return new TernaryPolynomial(weights, factors);
  }

  private static void add(int[] factor, int position, int sign) {
    for (int i = 0; i < factor.length; i++) {
      factor[i] += sign & ConstantTime.equal(i, position);
    }
  }

  /** Returns the lengths of the runs of positions that are packed with no gap. */
  private List<Integer> runs() {
    return padded
        ? IntStream.range(0, 2 * weights.size()).map(this::length).boxed().toList()
        : List.of(total());
  }

  private int total() {
    return weights.stream().mapToInt(Weight::total).sum();
  }

  private int length(int list) {
    return list % 2 == 0 ? weights.get(list / 2).plus() : weights.get(list / 2).minus();
  }

  private static int sign(int list) {
    return list % 2 == 0 ? 1 : -1;
  }
}
