package org.flexipq.jca;

import static java.util.Objects.requireNonNull;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.DecapsulateException;
import javax.crypto.KEMSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.KEM;
import org.flexipq.api.internal.Randomness;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** A {@link KEM} as the JCA's. Only a JDK that has {@link KEMSpi} may load this class. */
final class KemAdapter implements KEMSpi {
  private final KEM engine;

  private KemAdapter(KEM engine) {
    this.engine = engine;
  }

  /** The type of the result keeps the caller from linking against {@link KEMSpi}. */
  static Object of(KEM engine) {
    return new KemAdapter(engine);
  }

  @Override
  public EncapsulatorSpi engineNewEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException, InvalidKeyException {
    return new Sender(engine.newEncapsulator(key, parameters, Randomness.orSystem(random)));
  }

  @Override
  public DecapsulatorSpi engineNewDecapsulator(
      PrivateKey key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException, InvalidKeyException {
    return new Receiver(engine.newDecapsulator(key, parameters));
  }

  private record Sender(KEM.Encapsulator own) implements EncapsulatorSpi {
    @Override
    public javax.crypto.KEM.Encapsulated engineEncapsulate(int from, int to, String algorithm) {
      check(from, to, algorithm);
      KEM.Encapsulated result = own.encapsulate();
      return new javax.crypto.KEM.Encapsulated(
          key(result.secret(), from, to, algorithm), result.encapsulation(), null);
    }

    @Override
    public int engineSecretSize() {
      return KEM.SECRET_SIZE;
    }

    @Override
    public int engineEncapsulationSize() {
      return own.encapsulationSize();
    }
  }

  private record Receiver(KEM.Decapsulator own) implements DecapsulatorSpi {
    @Override
    @SuppressWarnings("UnusedException") // A cause's stack would tell failures apart.
    public SecretKey engineDecapsulate(byte[] encapsulation, int from, int to, String algorithm)
        throws DecapsulateException {
      check(from, to, algorithm);
      try {
        return key(own.decapsulate(encapsulation), from, to, algorithm);
      } catch (BadPaddingException | InvalidKeyException e) {
        throw new DecapsulateException(e.getMessage());
      }
    }

    @Override
    public int engineSecretSize() {
      return KEM.SECRET_SIZE;
    }

    @Override
    public int engineEncapsulationSize() {
      return own.encapsulationSize();
    }
  }

  /** Comes first, so that a mistake does not spend a key that serves once. */
  private static void check(int from, int to, String algorithm) {
    Objects.checkFromToIndex(from, to, KEM.SECRET_SIZE);
    requireNonNull(algorithm, "the algorithm is null");
  }

  private static SecretKey key(byte[] secret, int from, int to, String algorithm) {
    SecretKey key = new SecretKeySpec(secret, from, to - from, algorithm);
    Secret.wipe(secret);
    return key;
  }
}
