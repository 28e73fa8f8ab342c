package org.flexipq.api;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;

/**
 * A key encapsulation mechanism: makes a fresh secret of 32 bytes, and a message from which only
 * the holder of the private key can get it. Nobody is authenticated. A long-term key resists chosen
 * ciphertexts. A {@link SingleUseKey} does not, and gives another secret for an altered message.
 * The engine and what it returns are thread-safe.
 */
public abstract class KEM {
  /** The bytes in a secret. */
  public static final int SECRET_SIZE = 32;

  /**
   * The sender's result. The arrays are the caller's.
   *
   * @param secret the bytes to keep, and to wipe after use
   * @param encapsulation the bytes to send
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed over once, so that the secret has no copy.
  public record Encapsulated(byte[] secret, byte[] encapsulation) {}

  /** The sender's side, for one public key. */
  public interface Encapsulator {
    /** Returns the bytes in an encapsulation. */
    int encapsulationSize();

    /** Makes a new secret. */
    Encapsulated encapsulate();
  }

  /** The receiver's side, for one private key. */
  public interface Decapsulator {
    /** Returns the bytes in an encapsulation. */
    int encapsulationSize();

    /**
     * Returns the sender's secret. For an altered encapsulation, some KEMs return another secret
     * and do not throw, as ML-KEM does.
     *
     * @throws BadPaddingException with one text for all causes, if the encapsulation is refused
     * @throws InvalidKeyException if the key has been destroyed, as a {@link SingleUseKey} is by
     *     its use
     */
    byte[] decapsulate(byte[] encapsulation) throws BadPaddingException, InvalidKeyException;
  }

  /** For schemes. */
  protected KEM() {}

  /** Prepares to encapsulate. Parameters are those of the scheme's cipher, if it has one. */
  public abstract Encapsulator newEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Prepares to decapsulate. Parameters are those of the scheme's cipher, if it has one. */
  public abstract Decapsulator newDecapsulator(
      PrivateKey key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException;

  /** Prepares to encapsulate, with the system's randomness. */
  public final Encapsulator newEncapsulator(PublicKey key) throws InvalidKeyException {
    try {
      return newEncapsulator(key, null, new SecureRandom());
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  /** Prepares to decapsulate. */
  public final Decapsulator newDecapsulator(PrivateKey key) throws InvalidKeyException {
    try {
      return newDecapsulator(key, null);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }
}
