package org.flexipq.jca;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.internal.Randomness;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** A {@link KeyAgreement} as the JCA's. */
final class KeyAgreementAdapter extends KeyAgreementSpi {
  /** NIST's arcs for AES: the modes of each key size are 20 apart. */
  private static final Pattern AES_OID =
      Pattern.compile("2\\.16\\.840\\.1\\.101\\.3\\.4\\.1\\.([24]?[1-8])");

  private final KeyAgreement engine;

  KeyAgreementAdapter(KeyAgreement engine) {
    this.engine = engine;
  }

  @Override
  protected void engineInit(@Nullable Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    engine.init(key, Randomness.orSystem(random));
  }

  @Override
  protected void engineInit(
      @Nullable Key key, @Nullable AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException("this key agreement takes no parameters");
    }
    engineInit(key, random);
  }

  @Override
  protected @Nullable Key engineDoPhase(Key message, boolean lastPhase) throws InvalidKeyException {
    return engine.doPhase(message, lastPhase);
  }

  @Override
  protected byte[] engineGenerateSecret() {
    return engine.generateSecret();
  }

  @Override
  protected int engineGenerateSecret(byte[] output, int offset) throws ShortBufferException {
    return engine.generateSecret(output, offset);
  }

  /** As in Bouncy Castle, the key is the secret, or its start if an OID of AES gives a size. */
  @Override
  protected SecretKey engineGenerateSecret(@Nullable String algorithm)
      throws NoSuchAlgorithmException {
    if (algorithm == null) {
      throw new NoSuchAlgorithmException("the algorithm is null");
    }
    Matcher aes = AES_OID.matcher(algorithm);
    byte[] secret = engine.generateSecret();
    try {
      return aes.matches()
          ? new SecretKeySpec(secret, 0, 16 + Integer.parseInt(aes.group(1)) / 20 * 8, "AES")
          : new SecretKeySpec(secret, algorithm);
    } finally {
      Secret.wipe(secret);
    }
  }
}
