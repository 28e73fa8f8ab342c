package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/**
 * A message authentication code. After {@link #doFinal} it is ready for the next message. Using an
 * engine that has no key is an {@link IllegalStateException}.
 */
public abstract class Mac {
  /** For subclasses, which implement an algorithm. */
  protected Mac() {}

  /** Sets the key, and any parameters that the algorithm has. */
  public abstract void init(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Returns the bytes in a code. */
  public abstract int getMacLength();

  /** Adds part of an array to the message. */
  public abstract void update(byte[] input, int offset, int length);

  /** Returns the message's code. Compare codes with {@code java.security.MessageDigest.isEqual}. */
  public abstract byte[] doFinal();

  /** Drops the message, and keeps the key. */
  public abstract void reset();

  /** Returns an independent engine with the same key and message, if the algorithm can. */
  public Mac copy() throws CloneNotSupportedException {
    throw new CloneNotSupportedException();
  }

  /** Sets the key, for an algorithm that needs no parameters. */
  public final void init(Key key) throws InvalidKeyException {
    try {
      init(key, null);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  /** Adds an array to the message. */
  public final void update(byte[] input) {
    update(input, 0, input.length);
  }

  /** Adds an array to the message, and returns the code. */
  public final byte[] doFinal(byte[] input) {
    update(input);
    return doFinal();
  }
}
