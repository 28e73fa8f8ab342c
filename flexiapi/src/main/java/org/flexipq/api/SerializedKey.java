package org.flexipq.api;

import java.io.InvalidObjectException;
import java.io.Serial;
import java.io.Serializable;
import java.security.KeyRep;
import java.security.Provider;
import java.security.Security;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.SharedWithJdk;

/**
 * The usual serial form of a key. Unlike {@code KeyRep}, it needs no installed JCA provider. Stored
 * streams hold the names of this class and its field, so neither may change.
 */
final class SerializedKey implements Serializable {
  @Serial private static final long serialVersionUID = 1;

  private final byte[] encoding;

  private SerializedKey(byte[] encoding) {
    this.encoding = encoding;
  }

  /**
   * Returns what stands for a key in a stream. Where FlexiPQ has taken the place of the JDK's own
   * provider, that is the JDK's form, so that the stream still loads without FlexiPQ.
   */
  static Object of(FlexiKey key, KeyRep.Type type) {
    // This comes first, so that a destroyed key fails here.
    byte[] encoding = key.getEncoded();
    return key.parameterSet() instanceof SharedWithJdk && standsInForJdk(key.getAlgorithm())
        ? new KeyRep(type, key.getAlgorithm(), key.getFormat(), encoding)
        : new SerializedKey(encoding);
  }

  private static boolean standsInForJdk(String algorithm) {
    Provider[] offering = Security.getProviders("KeyFactory." + algorithm);
    return offering != null
        && offering[0].getName().equals(JdkProviders.FLEXIPQ)
        && JdkProviders.withKeysOf(algorithm).isPresent();
  }

  @Serial
  private Object readResolve() throws InvalidObjectException {
    try {
      return KeyFiles.decode(encoding);
    } catch (InvalidKeySpecException e) {
      throw new InvalidObjectException(e.getMessage());
    }
  }
}
