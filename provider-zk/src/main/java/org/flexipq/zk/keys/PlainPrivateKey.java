package org.flexipq.zk.keys;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;
import java.util.function.Function;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Secret;

/** A raw private key, in an OCTET STRING inside PKCS#8. */
public final class PlainPrivateKey extends FlexiPrivateKey {
  @Serial private static final long serialVersionUID = 1;

  private final PlainPublicKey publicKey;
  private final transient Secret secret;

  /** Checks the bytes, and copies them. */
  PlainPrivateKey(KeySet set, byte[] bytes) throws InvalidKeySpecException {
    publicKey = new PlainPublicKey(set, set.publicHalf(bytes));
    secret = new Secret(bytes.clone());
  }

  /** Returns the raw key, for the caller to wipe. */
  public <E extends Exception> byte[] raw(Function<String, E> failure) throws E {
    return secret.tryCopy().orElseThrow(() -> failure.apply("the key has been destroyed"));
  }

  @Override
  public PlainPublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    KeySet set = publicKey.parameterSet();
    byte[] bytes = secret.copy();
    byte[] encoding =
        KeyInfo.encodePrivate(set.oid(), set.oidParameters().orElse(null), Der.octetsOf(bytes));
    Secret.wipe(bytes);
    return encoding;
  }

  @Override
  public void destroy() {
    secret.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return secret.isDestroyed();
  }
}
