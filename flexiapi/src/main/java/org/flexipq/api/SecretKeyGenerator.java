package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.SecretKey;

/** Generates secret keys, of the algorithm's default size until it is initialised. */
public abstract class SecretKeyGenerator {
  /** For subclasses, which implement an algorithm. */
  protected SecretKeyGenerator() {}

  /** Chooses a source of randomness. */
  public abstract void init(SecureRandom random);

  /**
   * Chooses the bits in a key, and a source of randomness.
   *
   * @throws InvalidParameterException if the algorithm has no such size
   */
  public abstract void init(int keySize, SecureRandom random);

  /** Chooses parameters, and a source of randomness. By default there are none to choose. */
  public void init(AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidAlgorithmParameterException {
    throw new InvalidAlgorithmParameterException(
        "this generator takes a key size, and no parameters");
  }

  /** Returns a new key. */
  public abstract SecretKey generateKey();
}
