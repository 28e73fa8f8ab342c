package org.flexipq.core.merkle;

import java.util.ArrayDeque;
import java.util.Deque;
import org.flexipq.api.internal.Bytes;

/** Joins leaves into a node as they come, left to right (algorithm 3.6 of Döring's thesis). */
final class TreehashStack {
  /** Is shown each leaf that is pushed, and each node that is computed from the leaves. */
  interface Observer {
    void see(int height, int number, byte[] node);
  }

  private final Deque<byte[]> nodes = new ArrayDeque<>(1);

  /** Counts the leaves pushed. Bit z of the count is set if the stack has a node of height z. */
  private int leaves;

  /** Adds the leaf with this number, and joins nodes of equal height while there are any. */
  void push(TreeHasher hasher, int number, byte[] leaf, Observer observer) {
    byte[] node = leaf;
    observer.see(0, number, node);
    for (int z = 0; (leaves >> z & 1) == 1; z++) {
      node = hasher.parents(Bytes.concat(nodes.pop(), node), z, number >> (z + 1));
      observer.see(z + 1, number >> (z + 1), node);
    }
    nodes.push(node);
    leaves++;
  }

  /** Returns the height of the lowest node on the stack, or {@code ifEmpty} if there is none. */
  int lowestHeight(int ifEmpty) {
    return leaves == 0 ? ifEmpty : Integer.numberOfTrailingZeros(leaves);
  }

  void clear() {
    leaves = 0;
    nodes.clear();
  }

  /** Removes and returns the only node, once a power of two of leaves have been pushed. */
  byte[] pop() {
    leaves = 0;
    return nodes.pop();
  }
}
