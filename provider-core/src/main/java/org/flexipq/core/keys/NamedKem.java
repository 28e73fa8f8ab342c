package org.flexipq.core.keys;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import org.flexipq.api.KEM;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * The engine of a KEM that takes no parameters. It translates keys, draws the randomness, and
 * checks the length of a ciphertext.
 *
 * @param <S> the scheme's class of sets
 */
public abstract class NamedKem<S extends KeySet> extends KEM {
  private final NamedKeyFactory<S> keys;
  private final int randomSize;

  /** Takes the number of random bytes that one encapsulation needs. */
  protected NamedKem(Scheme scheme, Class<S> setClass, int randomSize) {
    keys = new NamedKeyFactory<>(scheme, setClass);
    this.randomSize = randomSize;
  }

  /** Returns the one refusal of a ciphertext, whatever the cause. */
  public static BadPaddingException refusal() {
    return new BadPaddingException("decryption failed");
  }

  /** Encapsulates with these random bytes, which are wiped afterwards. */
  protected abstract Encapsulated encaps(NamedPublicKey<S> key, byte[] randomness);

  /** Decapsulates a ciphertext of the right length, which no other thread can change. */
  protected abstract byte[] decaps(NamedPrivateKey<S> key, byte[] ciphertext)
      throws BadPaddingException, InvalidKeyException;

  @Override
  public final Encapsulator newEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    NamedPublicKey<S> own = keys.publicKey(key);
    requireNone(parameters);
    return new Encapsulator() {
      @Override
      public int encapsulationSize() {
        return own.parameterSet().outputSize();
      }

      @Override
      public Encapsulated encapsulate() {
        byte[] randomness = new byte[randomSize];
        random.nextBytes(randomness);
        Encapsulated result = encaps(own, randomness);
        Secret.wipe(randomness);
        return result;
      }
    };
  }

  @Override
  public final Decapsulator newDecapsulator(
      PrivateKey key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    NamedPrivateKey<S> own = keys.privateKey(key);
    requireNone(parameters);
    return new Decapsulator() {
      @Override
      public int encapsulationSize() {
        return own.parameterSet().outputSize();
      }

      @Override
      public byte[] decapsulate(byte[] encapsulation)
          throws BadPaddingException, InvalidKeyException {
        if (encapsulation.length != encapsulationSize()) {
          throw refusal();
        }
        return decaps(own, encapsulation.clone());
      }
    };
  }

  private static void requireNone(@Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException(
          "this KEM takes no parameters: the key carries its parameter set");
    }
  }
}
