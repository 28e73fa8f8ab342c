package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.EngineType;
import org.flexipq.api.KeyDerivation;
import org.flexipq.api.Registry;
import org.flexipq.api.SecretKeyFactory;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.DerivedKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SecretKeyFactory}, a {@link KeyDerivation}, or both of one name, as the JCA's factory.
 * Before JDK 25 the JCA has no service for derivation, so that takes a {@link DerivedKeySpec} here.
 */
final class SecretKeyFactoryAdapter extends javax.crypto.SecretKeyFactorySpi {
  private final @Nullable SecretKeyFactory factory;
  private final @Nullable KeyDerivation derivation;

  private SecretKeyFactoryAdapter(
      @Nullable SecretKeyFactory factory, @Nullable KeyDerivation derivation) {
    this.factory = factory;
    this.derivation = derivation;
  }

  static SecretKeyFactoryAdapter named(String name) throws NoSuchAlgorithmException {
    return new SecretKeyFactoryAdapter(
        find(Registry.SECRET_KEY_FACTORY, name), find(Registry.KEY_DERIVATION, name));
  }

  @Override
  protected SecretKey engineGenerateSecret(KeySpec spec) throws InvalidKeySpecException {
    if (derivation != null && spec instanceof DerivedKeySpec derived) {
      return derive(derivation, derived);
    }
    if (factory == null) {
      throw new InvalidKeySpecException("this algorithm takes a DerivedKeySpec");
    }
    return factory.generateSecret(spec);
  }

  @Override
  protected KeySpec engineGetKeySpec(SecretKey key, Class<?> type) throws InvalidKeySpecException {
    if (factory == null) {
      throw new InvalidKeySpecException("a derivation cannot be reversed");
    }
    return factory.getKeySpec(key, type);
  }

  @Override
  protected SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException {
    if (factory == null) {
      throw new InvalidKeyException("a derivation has no keys of its own");
    }
    return factory.translateKey(key);
  }

  /** Locks, since programs share the JDK's factories between threads. */
  private synchronized SecretKey derive(KeyDerivation engine, DerivedKeySpec spec)
      throws InvalidKeySpecException {
    if (spec.secret().isDestroyed() || !"RAW".equalsIgnoreCase(spec.secret().getFormat())) {
      throw new InvalidKeySpecException("the secret is not a RAW key");
    }
    byte[] secret = spec.secret().getEncoded().clone();
    byte[] key = new byte[0];
    try {
      engine.init(secret, spec.parameters());
      key = engine.deriveKey(spec.length());
      return new SecretKeySpec(key, spec.algorithm());
    } catch (InvalidAlgorithmParameterException | InvalidParameterException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    } finally {
      Secret.wipe(secret, key);
    }
  }

  private static <T> @Nullable T find(EngineType<T> type, String name)
      throws NoSuchAlgorithmException {
    return Registry.getNames(type, name).isEmpty() ? null : Registry.get(type, name);
  }
}
