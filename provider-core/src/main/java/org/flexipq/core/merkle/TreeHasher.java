package org.flexipq.core.merkle;

/** Computes the nodes of one tree, as a scheme defines them. Each thread has its own hasher. */
public interface TreeHasher extends AutoCloseable {
  /** Returns {@code count} leaves, from number {@code first} on. */
  byte[] leaves(int first, int count);

  /**
   * Returns the parent of each pair of children. The children are at {@code height}, and the first
   * parent has the number {@code first}.
   */
  byte[] parents(byte[] children, int height, int first);

  /** Wipes the secrets that are left in this hasher's buffers. */
  @Override
  void close();
}
