package org.flexipq.api;

import java.util.Optional;

/** A hash function. After {@link #digest} it is ready for the next message. */
public abstract class MessageDigest {
  /** For subclasses, which implement an algorithm. */
  protected MessageDigest() {}

  /** Returns the bytes in a digest. */
  public abstract int getDigestLength();

  /** Adds part of an array to the message. */
  public abstract void update(byte[] input, int offset, int length);

  /** Returns the digest of the message, and starts a new one. */
  public abstract byte[] digest();

  /** Drops the message. */
  public abstract void reset();

  /** Returns an independent engine with the same message so far, if the algorithm can. */
  public MessageDigest copy() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  /** Returns the label of its resistance to collisions, if the algorithm has one. */
  public Optional<SecurityLabel> label() {
    return Optional.empty();
  }

  /** Adds an array to the message. */
  public final void update(byte[] input) {
    update(input, 0, input.length);
  }

  /** Adds an array to the message, and returns the digest. */
  public final byte[] digest(byte[] input) {
    update(input);
    return digest();
  }
}
