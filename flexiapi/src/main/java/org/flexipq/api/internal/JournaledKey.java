package org.flexipq.api.internal;

import java.security.SignatureException;
import java.util.Optional;

/** A stateful key, as the signature engine sees it when it writes the key's journal. */
public interface JournaledKey {
  /** A scheme's signer whose key is stateful. */
  interface Holder {
    JournaledKey key();
  }

  /** Tells whether the key's counters have the journal on. */
  boolean keepsJournal() throws SignatureException;

  /** Writes a signature's entry durably. If this throws, the signature must not be released. */
  void writeEntry(byte[] signature, byte[] sha256, Optional<String> file) throws SignatureException;
}
