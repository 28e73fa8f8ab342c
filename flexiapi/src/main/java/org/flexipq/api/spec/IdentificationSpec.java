package org.flexipq.api.spec;

import java.security.spec.AlgorithmParameterSpec;

/** The terms of an identification. Both parties must use equal ones. Immutable. */
public final class IdentificationSpec implements AlgorithmParameterSpec {
  private final int bits;
  private final byte[] context;
  private final boolean allAtOnce;

  /**
   * Chooses rounds that run one after another, which keeps zero knowledge against any verifier.
   *
   * @param bits an impostor passes with a probability of at most 2^-bits; from 1 to 256
   * @param context binds the run to its channel, such as a value exported from TLS. Without one, a
   *     verifier can relay the run, and so pose as the prover elsewhere
   */
  public IdentificationSpec(int bits, byte[] context) {
    this(bits, context.clone(), false);
  }

  private IdentificationSpec(int bits, byte[] context, boolean allAtOnce) {
    if (bits < 1 || bits > 256) {
      throw new IllegalArgumentException("bits is " + bits + ", not from 1 to 256");
    }
    this.bits = bits;
    this.context = context;
    this.allAtOnce = allAtOnce;
  }

  /**
   * Runs all rounds in three or five messages. Zero knowledge is then proved for honest verifiers
   * only.
   */
  public IdentificationSpec withAllAtOnce() {
    return new IdentificationSpec(bits, context, true);
  }

  /** Returns the negative logarithm of an impostor's chance. */
  public int bits() {
    return bits;
  }

  /** Returns a copy of the context. */
  public byte[] context() {
    return context.clone();
  }

  /** Tells whether all rounds run at once. */
  public boolean isAllAtOnce() {
    return allAtOnce;
  }
}
