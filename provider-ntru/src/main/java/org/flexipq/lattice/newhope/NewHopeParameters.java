package org.flexipq.lattice.newhope;

import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;

/** The one set. */
record NewHopeParameters() implements ParameterSet {
  static final NewHopeParameters INSTANCE = new NewHopeParameters();

  static final int N = 1024;
  static final int Q = 12289;
  static final int COEFFICIENT_BITS = 14;
  static final int SEED_SIZE = 32;
  static final int POLYNOMIAL_SIZE = N * COEFFICIENT_BITS / 8;
  static final int OFFER_SIZE = POLYNOMIAL_SIZE + SEED_SIZE;
  static final int REPLY_SIZE = POLYNOMIAL_SIZE + N / 4;

  static ParameterSet create() {
    return INSTANCE;
  }

  @Override
  public String name() {
    return NewHopeRegistrar.SET;
  }

  /**
   * The seeds are the limit. The primal attack on the lattice costs 2^283 in the core-SVP model,
   * which is 268 bits on the labels' scale.
   */
  @Override
  public SecurityLabel label() {
    return new SecurityLabel(256, SecurityLabel.Status.RESEARCH, "one exchange for each key");
  }

  @Override
  public int publicKeySize() {
    return OFFER_SIZE;
  }

  @Override
  public int outputSize() {
    return REPLY_SIZE;
  }

  @Override
  public String toString() {
    return name();
  }
}
