package org.flexipq.core.merkle;

import java.util.ArrayDeque;
import java.util.Deque;
import org.flexipq.api.internal.Bytes;

/** Joins leaves into a node as they come, left to right (algorithm 3.6 of Döring's thesis). */
final class TreehashStack {
  /** Sees each node once. */
  interface Observer {
    void see(int height, int number, byte[] node);
  }

  private final Deque<byte[]> nodes = new ArrayDeque<>(1);

  /** The leaves so far. Each of its bits that is set is the height of a node on the stack. */
  private int leaves;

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

  int lowestHeight(int ifEmpty) {
    return leaves == 0 ? ifEmpty : Integer.numberOfTrailingZeros(leaves);
  }

  void clear() {
    leaves = 0;
    nodes.clear();
  }

  /** Takes the one node that 2^z leaves have become. */
  byte[] pop() {
    leaves = 0;
    return nodes.pop();
  }
}
