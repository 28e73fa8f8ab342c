package org.flexipq.age.internal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.interfaces.XECPrivateKey;
import java.security.spec.NamedParameterSpec;
import java.util.Optional;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Refusals;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.curve.JdkX25519;
import org.jspecify.annotations.Nullable;

/**
 * Reads age's classical type of stanza. A quantum computer would break it, so it is never written.
 *
 * <p>With the identity x, its recipient P = X25519(x, 9), and the stanza's argument E, the body is
 * sealed under HKDF(X25519(x, E), E || P, "age-encryption.org/v1/X25519") and a nonce of zeros.
 */
final class X25519Identity implements Identity {
  static final String TYPE = "X25519";

  private static final String INFO = Header.VERSION_LINE + "/" + TYPE;

  private final XECPrivateKey key;
  private final byte[] recipient;

  /** Takes a key for which {@link #isOne} holds. */
  X25519Identity(PrivateKey key) throws InvalidKeyException {
    this.key = (XECPrivateKey) key;
    byte[] x = scalar();
    recipient = JdkX25519.multiplyBase(x);
    Secret.wipe(x);
  }

  static boolean isOne(@Nullable Key key) {
    return key instanceof XECPrivateKey secret
        && secret.getParams() instanceof NamedParameterSpec curve
        && curve.getName().equalsIgnoreCase(NamedParameterSpec.X25519.getName());
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public Optional<FileKey> unwrap(Stanza stanza)
      throws BadCiphertextException, InvalidKeyException {
    byte[] share = stanza.share(JdkX25519.SIZE);
    if (JdkX25519.hasSmallOrder(share)) {
      throw Refusals.damagedOrWrongKey(); // The shared secret would be zero.
    }
    byte[] x = scalar();
    byte[] sharedSecret = JdkX25519.multiply(x, share);
    byte[] wrappingKey = Kdf.hkdf(sharedSecret, Bytes.concat(share, recipient), INFO);
    Secret.wipe(x, sharedSecret);
    return FileKey.unwrap(wrappingKey, new byte[ChaChaPoly.NONCE_SIZE], stanza.body());
  }

  /** Returns a copy, since another provider's key may give out the array that it keeps. */
  private byte[] scalar() throws InvalidKeyException {
    return key.getScalar()
        .filter(scalar -> scalar.length == JdkX25519.SIZE)
        .orElseThrow(() -> new InvalidKeyException("this X25519 key does not give its secret"))
        .clone();
  }
}
