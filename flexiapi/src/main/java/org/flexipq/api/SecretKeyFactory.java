package org.flexipq.api;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** Turns key specs into secret keys, and back. */
public abstract class SecretKeyFactory {
  /** For subclasses, which implement an algorithm. */
  protected SecretKeyFactory() {}

  /** Makes a key. */
  public abstract SecretKey generateSecret(@Nullable KeySpec spec) throws InvalidKeySpecException;

  /** Returns a key's spec of the given class. */
  public abstract KeySpec getKeySpec(@Nullable SecretKey key, @Nullable Class<?> type)
      throws InvalidKeySpecException;

  /** Returns a key of any provider as one that this algorithm's engines take. */
  public abstract SecretKey translateKey(@Nullable SecretKey key) throws InvalidKeyException;
}
