package org.flexipq.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** A password as a key for PBES2. Its encoding is UTF-8, and may be empty. */
public final class PasswordKey implements SecretKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient Secret utf8;

  public PasswordKey(char[] password) {
    ByteBuffer encoded = UTF_8.encode(CharBuffer.wrap(password));
    byte[] bytes = new byte[encoded.remaining()];
    encoded.get(bytes).clear().put(new byte[encoded.capacity()]);
    utf8 = new Secret(bytes);
  }

  @Override
  public String getAlgorithm() {
    return "PBES2";
  }

  @Override
  public String getFormat() {
    return "RAW";
  }

  @Override
  public byte[] getEncoded() {
    return utf8.copy();
  }

  @Override
  public void destroy() {
    utf8.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return utf8.isDestroyed();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof PasswordKey key) || isDestroyed() || key.isDestroyed()) {
      return this == other;
    }
    return Secret.equalAndWipe(getEncoded(), key.getEncoded());
  }

  /** Is the same for all, since a hash of a password helps to guess it. */
  @Override
  public int hashCode() {
    return getAlgorithm().hashCode();
  }

  @Serial
  private void writeObject(ObjectOutputStream out) throws IOException {
    throw new java.io.NotSerializableException("a password is not serialised");
  }
}
