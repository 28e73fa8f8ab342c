package org.flexipq.age.internal;

import java.security.InvalidKeyException;
import java.util.Optional;
import org.flexipq.api.BadCiphertextException;

/** A private key that is ready to try stanzas. */
interface Identity {
  /** Returns the type of the stanzas that it can try. */
  String type();

  /**
   * Returns the file key, or nothing if the stanza is for another key.
   *
   * @throws BadCiphertextException if the stanza could be for no key
   * @throws InvalidKeyException if the key has been destroyed meanwhile
   */
  Optional<FileKey> unwrap(Stanza stanza) throws BadCiphertextException, InvalidKeyException;
}
