package org.flexipq.mceliece;

import static java.util.Objects.requireNonNull;

import java.io.Serial;
import java.util.Optional;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * A Goppa code. It keeps the encoding that it came with, so an old library's key stays in its form.
 */
final class McEliecePrivateKey extends FlexiPrivateKey {
  @Serial private static final long serialVersionUID = 1;

  private final McEliecePublicKey publicKey;
  private final transient GoppaCode code;
  private final transient @Nullable Scrambler disguise;
  private final transient Secret encoding;

  /** Decryptions share it, and destruction waits for them. */
  private final transient ReadWriteLock lock = new ReentrantReadWriteLock();

  /** Takes all parts over. Only a key of the original scheme has a disguise. */
  McEliecePrivateKey(
      McEliecePublicKey publicKey, GoppaCode code, @Nullable Scrambler disguise, byte[] encoding) {
    this.publicKey = publicKey;
    this.code = code;
    this.disguise = disguise;
    this.encoding = new Secret(encoding);
  }

  Scrambler disguise() {
    return requireNonNull(disguise);
  }

  /** Runs a decryption. Gives nothing once the key is destroyed. */
  Optional<byte[]> use(Function<GoppaCode, Optional<byte[]>> decryption) {
    lock.readLock().lock();
    try {
      return isDestroyed() ? Optional.empty() : decryption.apply(code);
    } finally {
      lock.readLock().unlock();
    }
  }

  @Override
  public McEliecePublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    return encoding.copy();
  }

  @Override
  public void destroy() {
    lock.writeLock().lock();
    try {
      encoding.destroy();
      code.close();
      if (disguise != null) {
        disguise.close();
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  @Override
  public boolean isDestroyed() {
    return encoding.isDestroyed();
  }
}
