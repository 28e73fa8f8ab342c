package org.flexipq.crystals.keys;

import java.util.function.Function;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.Expansion;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.NamedPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * The private key as its standard encodes it, dk or sk, and its public key. It also keeps the
 * secret vectors in the layout that the arithmetic needs, once they have been used.
 *
 * @param <S> the scheme's class of sets
 */
public final class ExpandedKey<S extends KeySet> implements Expansion<S> {
  /** The secret vectors of a key, ready for use by any number of threads. */
  public interface Vectors {
    void wipe();
  }

  private final NamedPublicKey<S> publicKey;
  private final byte[] bytes;
  private @Nullable Vectors vectors;

  /** Keeps the array, and wipes it in {@link #wipe}. The caller must not change it. */
  public ExpandedKey(NamedPublicKey<S> publicKey, byte[] bytes) {
    this.publicKey = publicKey;
    this.bytes = bytes;
  }

  @Override
  public NamedPublicKey<S> publicKey() {
    return publicKey;
  }

  /** Returns the array itself, which the caller must neither change nor keep. */
  public byte[] bytes() {
    return bytes;
  }

  /** Returns the secret vectors. The first caller decodes them. */
  public synchronized <V extends Vectors> V vectors(Class<V> type, Function<byte[], V> decode) {
    if (vectors == null) {
      vectors = decode.apply(bytes);
    }
    return type.cast(vectors);
  }

  @Override
  public synchronized void wipe() {
    Secret.wipe(bytes);
    if (vectors != null) {
      vectors.wipe();
    }
  }

  /** Returns the same key, with secrets of its own to wipe. */
  ExpandedKey<S> copy() {
    return new ExpandedKey<>(publicKey, bytes.clone());
  }
}
