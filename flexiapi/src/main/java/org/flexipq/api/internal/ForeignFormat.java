package org.flexipq.api.internal;

import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;

/** Another program's file of a private key, which is neither PEM nor DER. */
public interface ForeignFormat {
  /** The file in which the same program keeps the public key. */
  interface PublicKeyFile {
    /** Returns the file's bytes, or refuses with the reason why there are none. */
    byte[] read() throws InvalidKeySpecException;
  }

  /** Tells from the layout alone whether a file's content, of any length, has this format. */
  boolean recognises(byte[] content);

  /** Decodes content that this format {@link #recognises}. The caller wipes it afterwards. */
  PrivateKey decode(byte[] content, PublicKeyFile beside) throws InvalidKeySpecException;
}
