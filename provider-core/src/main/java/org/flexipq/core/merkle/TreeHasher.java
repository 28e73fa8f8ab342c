package org.flexipq.core.merkle;

/** A scheme's way to compute the nodes of one tree. Each thread has its own. */
public interface TreeHasher extends AutoCloseable {
  /** Returns {@code count} leaves, from number {@code first} on. */
  byte[] leaves(int first, int count);

  /** Returns the parents of pairs of nodes at {@code height}, from number {@code first} on. */
  byte[] parents(byte[] children, int height, int first);

  /** Wipes what is left of secrets. */
  @Override
  void close();
}
