package org.flexipq.api;

import java.io.InvalidObjectException;
import java.io.Serial;
import java.io.Serializable;
import java.security.spec.InvalidKeySpecException;

/**
 * The serial form of every key. Unlike {@code KeyRep}, it needs no installed JCA provider. Stored
 * streams hold the names of this class and its field, so neither may change.
 */
final class SerializedKey implements Serializable {
  @Serial private static final long serialVersionUID = 1;

  private final byte[] encoding;

  SerializedKey(byte[] encoding) {
    this.encoding = encoding;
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
