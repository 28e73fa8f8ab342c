package org.flexipq.applet;

import static org.flexipq.applet.Shape.N;

import javacard.framework.Util;

/**
 * One layer's persistent nodes: a ring for each height, and one for each height of each stack. A
 * node's number alone gives its slot, so there are no pointers to keep consistent, and writes go
 * round the ring.
 */
final class NodeRings {
  /** In place of a stack's number, this names the nodes that paths are made of. */
  static final short PATHS = 0;

  final byte[] nodes;

  private final short heights;
  private final short sweep;

  /** Each ring's first slot, and the end of the last. Sizes are powers of two. */
  private final short[] starts;

  /**
   * Stack s has the heights below s. The last is the sweep's, which is written twice as often.
   *
   * @param keptFrom the last stack, and the height from which a ring holds whole trees
   * @param spread no slot is written more often than once in so many steps; or 0
   */
  NodeRings(short treeHeight, short keptFrom, short trees, short spread) {
    heights = (short) (treeHeight + 1);
    sweep = keptFrom;
    starts = new short[(short) (ring((short) (keptFrom + 1), (short) 0) + 1)];
    for (short z = 0; z < heights; z++) {
      addRing(
          z, z < keptFrom ? 4 : (short) (trees << (short) (treeHeight - z)), (short) (spread >> z));
    }
    for (short stack = 1; stack <= keptFrom; stack++) {
      for (short z = 0; z < stack; z++) {
        addRing(
            ring(stack, z),
            (short) 1,
            (short) (spread >> (short) (z + (stack == keptFrom ? 1 : 2))));
      }
    }
    nodes = new byte[(short) (N * starts[(short) (starts.length - 1)])];
  }

  /** Numbers run on from one tree into the next. A stack has left-hand nodes only. */
  short offset(short stack, short z, short number) {
    short ring = ring(stack, z);
    short place = stack == PATHS ? number : (short) (number >> 1);
    if (stack != PATHS && stack != sweep) {
      // A job builds right-hand nodes only, so the bit of its own height never changes.
      short below = (short) ((1 << (short) (stack - z - 1)) - 1);
      place = (short) ((place & below) | ((place >> 1) & ~below));
    }
    return (short) (N * (starts[ring] + (place & (starts[(short) (ring + 1)] - starts[ring] - 1))));
  }

  void put(short stack, short z, short number, byte[] node) {
    Util.arrayCopyNonAtomic(node, (short) 0, nodes, offset(stack, z, number), N);
  }

  void get(short z, short number, byte[] node) {
    Util.arrayCopyNonAtomic(nodes, offset(PATHS, z, number), node, (short) 0, N);
  }

  private short ring(short stack, short z) {
    return stack == PATHS ? z : (short) (heights + ((short) (stack * (stack - 1)) >> 1) + z);
  }

  private void addRing(short ring, short needed, short wanted) {
    starts[(short) (ring + 1)] = (short) (starts[ring] + (needed > wanted ? needed : wanted));
  }
}
