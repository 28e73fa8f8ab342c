package org.flexipq.core.merkle;

import java.util.Collections;
import java.util.List;

/**
 * The size of a hypertree. The layers may differ in height and in the size of their nodes, as those
 * of HSS do.
 *
 * <p>An index is a number in mixed radix: its lowest bits choose a leaf of a bottom tree, the next
 * bits choose a leaf in the layer above, and so on. The heights may add up to more bits than an
 * index has. The missing high bits are then zero, and the trees that they would choose are unused.
 *
 * @param layers the size of the trees in each layer, from the bottom to the top
 */
public record HypertreeShape(List<TreeShape> layers) {
  /** An index is a {@code long} that is not negative. */
  private static final int INDEX_BITS = Long.SIZE - 1;

  /** Copies the list, and refuses an empty one. */
  public HypertreeShape {
    if (layers.isEmpty()) {
      throw new IllegalArgumentException("a hypertree has at least one layer");
    }
    layers = List.copyOf(layers);
  }

  /** Returns the shape whose layers are all alike. */
  public static HypertreeShape uniform(int layers, int height, int nodeSize) {
    return new HypertreeShape(Collections.nCopies(layers, new TreeShape(height, nodeSize)));
  }

  /** Returns the size of the trees in a layer. Layer 0 is the bottom. */
  public TreeShape layer(int layer) {
    return layers.get(layer);
  }

  /** Returns the number of the layer whose only tree has the public key as its root. */
  public int topLayer() {
    return layers.size() - 1;
  }

  /**
   * Returns the number of indices: 2 to the sum of the heights, but at most 2^63 - 1, which is the
   * highest end that a range of indices can have.
   */
  public long capacity() {
    int height = 0;
    for (TreeShape layer : layers) {
      height += layer.height();
    }
    return height < INDEX_BITS ? 1L << height : Long.MAX_VALUE;
  }
}
