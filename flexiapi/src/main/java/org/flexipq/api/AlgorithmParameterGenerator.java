package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/**
 * Generates an algorithm's parameters, such as an IV or a salt. Without {@code init}, it uses the
 * algorithm's defaults.
 */
public abstract class AlgorithmParameterGenerator {
  /** For subclasses, which implement an algorithm. */
  protected AlgorithmParameterGenerator() {}

  /**
   * Chooses a size, which for a cipher is the bits in its key, and a source of randomness.
   *
   * @throws InvalidParameterException if the algorithm has no such size
   */
  public abstract void init(int size, SecureRandom random);

  /**
   * Chooses a model. Generated parameters equal it, except that their random parts, such as a salt,
   * are drawn anew.
   */
  public abstract void init(AlgorithmParameterSpec model, SecureRandom random)
      throws InvalidAlgorithmParameterException;

  /** Returns new parameters. */
  public abstract AlgorithmParameterSpec generateParameters();
}
