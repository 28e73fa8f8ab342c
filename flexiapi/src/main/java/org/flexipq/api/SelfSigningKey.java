package org.flexipq.api;

import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;

/**
 * A private key that stays in a device, which signs short messages by itself. Any {@link Signature}
 * of its algorithm takes it, and releases only signatures that verify. It has no encoding.
 */
public interface SelfSigningKey extends PrivateKey {
  /** Returns the other half of the key pair. */
  PublicKey publicKey();

  /** Returns the bytes in a message, of which the device takes no more and no fewer. */
  int messageSize();

  /** Has the device sign. Applications call a {@link Signature} in place of this. */
  byte[] signOnDevice(byte[] message) throws SignatureException;
}
