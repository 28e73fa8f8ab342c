package org.flexipq.core.merkle;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;

/**
 * A forest with a cheap hash that is not secure. Like a real scheme, it gives wrong nodes without
 * complaint if its secret has been wiped.
 */
final class ToyForest implements WipeableForest<ToyForest> {
  final AtomicInteger leavesComputed = new AtomicInteger();

  /** This forest, its copies and their copies, in the order in which they were made. */
  final List<ToyForest> family;

  /** Runs before each batch of leaves is computed. */
  volatile Runnable beforeLeaves = () -> {};

  private final HypertreeShape shape;
  private volatile long secret;

  ToyForest(HypertreeShape shape, long secret) {
    this(shape, secret, new CopyOnWriteArrayList<>());
  }

  private ToyForest(HypertreeShape shape, long secret, List<ToyForest> family) {
    this.shape = shape;
    this.secret = secret;
    this.family = family;
    family.add(this);
  }

  /**
   * Returns a forest with these heights, from the bottom up, as in {@code "3 1 2"}. Neighbouring
   * layers have nodes of different sizes.
   */
  static ToyForest withHeights(String heights) {
    String[] each = heights.split(" ");
    List<TreeShape> layers =
        IntStream.range(0, each.length)
            .mapToObj(layer -> new TreeShape(Integer.parseInt(each[layer]), 32 - layer % 3 * 8))
            .toList();
    return new ToyForest(new HypertreeShape(layers), 1);
  }

  @Override
  public HypertreeShape shape() {
    return shape;
  }

  @Override
  public TreeHasher hasher(int layer, long tree) {
    int size = shape.layer(layer).nodeSize();
    return new TreeHasher() {
      @Override
      public byte[] leaves(int first, int count) {
        beforeLeaves.run();
        leavesComputed.addAndGet(count);
        ByteBuffer leaves = ByteBuffer.allocate(count * size);
        IntStream.range(first, first + count).forEach(i -> leaves.put(leaf(layer, tree, i)));
        return leaves.array();
      }

      @Override
      public byte[] parents(byte[] children, int height, int first) {
        ByteBuffer parents = ByteBuffer.allocate(children.length / 2);
        for (int i = 0; parents.hasRemaining(); i++) {
          byte[] pair = Bytes.slice(children, 2 * i * size, 2 * size);
          parents.put(parent(layer, tree, height, first + i, pair));
        }
        return parents.array();
      }

      @Override
      public void close() {}
    };
  }

  /** Each layer has certificates of another length. */
  @Override
  public byte[] certify(int layer, long tree, byte[] root) {
    return hash(5 + 11 * layer, secret, layer, tree, Arrays.hashCode(root));
  }

  @Override
  public ToyForest copy() {
    return new ToyForest(shape, secret, family);
  }

  @Override
  public void wipe() {
    secret = 0;
  }

  long secret() {
    return secret;
  }

  boolean isWiped() {
    return secret == 0;
  }

  /** Computes the path of an index by plain recursion, with no cache and no code under test. */
  byte[] plainPath(long index) {
    byte[] path = new byte[0];
    long rest = index;
    for (int layer = 0; layer < shape.layers().size(); layer++) {
      int height = shape.layers().get(layer).height();
      int leaf = (int) (rest % (1 << height));
      rest /= 1 << height;
      for (int z = 0; z < height; z++) {
        path = Bytes.concat(path, node(layer, rest, z, (leaf >> z) ^ 1));
      }
      if (layer + 1 < shape.layers().size()) {
        path = Bytes.concat(path, certify(layer, rest, node(layer, rest, height, 0)));
      }
    }
    return path;
  }

  private byte[] node(int layer, long tree, int height, int number) {
    if (height == 0) {
      return leaf(layer, tree, number);
    }
    byte[] left = node(layer, tree, height - 1, 2 * number);
    byte[] right = node(layer, tree, height - 1, 2 * number + 1);
    return parent(layer, tree, height - 1, number, Bytes.concat(left, right));
  }

  private byte[] leaf(int layer, long tree, int number) {
    return hash(shape.layer(layer).nodeSize(), secret, layer, tree, number);
  }

  private static byte[] parent(int layer, long tree, int height, int number, byte[] pair) {
    return hash(pair.length / 2, layer, tree, height, number, Arrays.hashCode(pair));
  }

  private static byte[] hash(int length, long... inputs) {
    long state = 0;
    for (long input : inputs) {
      state = new SplittableRandom(state ^ input).nextLong();
    }
    return Samples.bytes(length, state);
  }
}
