package org.flexipq.api;

import java.security.spec.InvalidKeySpecException;

/** Opens encrypted PKCS#8 of any algorithm, since OpenSSL encrypts only the keys that it knows. */
public final class Envelopes {
  private Envelopes() {}

  /** Returns the plain DER. */
  public static byte[] open(byte[] file, char[] password) throws InvalidKeySpecException {
    return KeyFiles.decrypt(file, password);
  }
}
