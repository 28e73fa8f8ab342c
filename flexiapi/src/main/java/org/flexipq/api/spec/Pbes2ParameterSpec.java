package org.flexipq.api.spec;

import static java.util.Objects.requireNonNull;

import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;

/**
 * All the parameters of PBES2 with PBKDF2 and AES-CBC (RFC 8018). A plain {@link PBEParameterSpec}
 * stands for {@code HmacSHA256} and 256 bits.
 */
public final class Pbes2ParameterSpec extends PBEParameterSpec {
  private final String prf;
  private final int keySize;

  /**
   * Copies the parameters. The engine that takes them checks them.
   *
   * @param prf {@code HmacSHA1}, or the HMAC of a SHA-2 function
   * @param keySize the bits in the AES key
   */
  public Pbes2ParameterSpec(
      byte[] salt, int iterationCount, IvParameterSpec iv, String prf, int keySize) {
    super(salt, iterationCount, requireNonNull(iv));
    this.prf = requireNonNull(prf);
    this.keySize = keySize;
  }

  /** Returns the name of PBKDF2's pseudorandom function. */
  public String getPrf() {
    return prf;
  }

  /** Returns the bits in the AES key. */
  public int getKeySize() {
    return keySize;
  }
}
