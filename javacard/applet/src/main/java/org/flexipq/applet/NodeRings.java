package org.flexipq.applet;

import static org.flexipq.applet.Shape.N;

import javacard.framework.Util;

/**
 * The tree nodes that one {@link Layer} keeps in persistent memory. A node is named by its height z
 * and its number, which is the position of any leaf under it, shifted right by z. Numbers run on
 * from one tree into the next. {@link Layer} defines the terms step, position, job and sweep.
 *
 * <p>The nodes lie in <i>rings</i>, whose sizes are powers of two, and a node's slot is its number
 * modulo that size. So there is no pointer that a loss of power could leave wrong, and successive
 * writes go to different slots, which spreads the wear. With trees of height h:
 *
 * <pre>{@code
 * ring                heights        holds                      slots needed   steps per write
 * PATHS               z < keptFrom   this pair, and the next    4              2^z
 * PATHS               z >= keptFrom  this tree, and the next    trees*2^(h-z)  2^z
 * stack s < keptFrom  z < s          job s's waiting left node  1              2^(z+2)
 * stack keptFrom      z < keptFrom   the same, for the sweep    1              2^(z+1)
 * }</pre>
 *
 * <p>A pair is two siblings. A stack stores one left-hand node of height z for each 2^(z+1) leaves.
 * A job computes a leaf in every second step, and the sweep in every step, which gives the last
 * column. A ring gets spread / (steps per write) slots if that is more than it needs, so that each
 * slot rests for {@code spread} steps. The largest layer has 614 slots, so offsets fit a short.
 */
final class NodeRings {
  /** Names the rings of the authentication paths, in place of a stack. Job 0 needs no stack. */
  static final short PATHS = 0;

  final byte[] nodes;

  private final short heights;

  /** The number of the sweep's stack, which is the last. */
  private final short sweep;

  /** Each ring's first slot, and then the end of the last ring. */
  private final short[] starts;

  /**
   * Allocates the rings.
   *
   * @param keptFrom the lowest height at which all nodes of a tree are kept
   * @param trees 2, or 1 for the top layer, which has no next tree
   * @param spread the least steps between two writes to a slot, which must be a power of two; or 0
   *     for no limit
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

  /**
   * Returns where a node is in {@link #nodes}. The bits that are the same for all nodes of a ring
   * are first removed from the number, or some slots would never be used.
   */
  short offset(short stack, short z, short number) {
    short ring = ring(stack, z);
    // A stack holds left-hand nodes only, whose lowest bit is 0.
    short place = stack == PATHS ? number : (short) (number >> 1);
    if (stack != PATHS && stack != sweep) {
      // Job s builds right-hand nodes of height s only, so bit s - z - 1 of place is always 1.
      short below = (short) ((1 << (short) (stack - z - 1)) - 1);
      place = (short) ((place & below) | ((place >> 1) & ~below));
    }
    return (short) (N * (starts[ring] + (place & (starts[(short) (ring + 1)] - starts[ring] - 1))));
  }

  void put(short stack, short z, short number, byte[] node) {
    Util.arrayCopyNonAtomic(node, (short) 0, nodes, offset(stack, z, number), N);
  }

  /** Copies out a node of the rings {@link #PATHS}. */
  void get(short z, short number, byte[] node) {
    Util.arrayCopyNonAtomic(nodes, offset(PATHS, z, number), node, (short) 0, N);
  }

  /**
   * Returns a ring's number. The h + 1 rings of the paths come first. Stack s has s rings, so 1 +
   * ... + (s - 1) = s (s - 1) / 2 rings of stacks come before its own.
   */
  private short ring(short stack, short z) {
    return stack == PATHS ? z : (short) (heights + ((short) (stack * (stack - 1)) >> 1) + z);
  }

  /** Gives a ring the larger of two sizes. Rings must be added in the order of their numbers. */
  private void addRing(short ring, short needed, short wanted) {
    starts[(short) (ring + 1)] = (short) (starts[ring] + (needed > wanted ? needed : wanted));
  }
}
