package org.flexipq.core.symmetric;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.interfaces.PBEKey;
import javax.crypto.spec.PBEKeySpec;
import org.flexipq.api.SecretKeyFactory;
import org.flexipq.api.internal.PasswordKey;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** Turns a {@link PBEKeySpec}'s password into a key for PBES2. */
final class PasswordFactory extends SecretKeyFactory {
  @Override
  public SecretKey generateSecret(@Nullable KeySpec spec) throws InvalidKeySpecException {
    if (!(spec instanceof PBEKeySpec password)) {
      throw new InvalidKeySpecException("PBES2 takes a PBEKeySpec");
    }
    return keyOf(password.getPassword());
  }

  @Override
  public KeySpec getKeySpec(@Nullable SecretKey key, @Nullable Class<?> type)
      throws InvalidKeySpecException {
    if (type == null || !type.isAssignableFrom(PBEKeySpec.class)) {
      throw new InvalidKeySpecException("the spec of PBES2 is PBEKeySpec");
    }
    try {
      char[] password = passwordOf(key);
      PBEKeySpec spec = new PBEKeySpec(password);
      Secret.wipe(password);
      return spec;
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }

  @Override
  public PasswordKey translateKey(@Nullable SecretKey key) throws InvalidKeyException {
    return keyOf(passwordOf(key));
  }

  /**
   * Returns a copy of a key's password. The JDK's password keys do not implement {@link PBEKey},
   * but their encoding is the password.
   */
  private static char[] passwordOf(@Nullable SecretKey key) throws InvalidKeyException {
    if (key == null || key.isDestroyed()) {
      throw new InvalidKeyException("the key is null or destroyed");
    }
    if (key instanceof PBEKey password) {
      return password.getPassword().clone();
    }
    if (!key.getAlgorithm().regionMatches(true, 0, "PBE", 0, 3)
        || !"RAW".equalsIgnoreCase(key.getFormat())) {
      throw new InvalidKeyException(
          "PBES2 takes a password from its SecretKeyFactory, not a key of " + key.getAlgorithm());
    }
    return Secret.decodeAndWipe(key.getEncoded());
  }

  private static PasswordKey keyOf(char[] password) {
    PasswordKey key = new PasswordKey(password);
    Secret.wipe(password);
    return key;
  }
}
