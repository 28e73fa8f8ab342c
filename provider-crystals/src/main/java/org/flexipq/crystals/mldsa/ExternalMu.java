package org.flexipq.crystals.mldsa;

import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.fips.FipsSignature;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedPublicKey;

/**
 * Computes mu, the 64 bytes that ML-DSA signs in place of a message. It needs only the public key,
 * so a large message can stay on one machine while the private key stays on another. The signer
 * gives mu to the algorithm {@code ML-DSA-EXTERNAL-MU}, and gets an ordinary signature of the
 * message.
 */
public final class ExternalMu {
  private static final int READ_SIZE = 1 << 16;

  private ExternalMu() {}

  /**
   * Returns the mu of a message.
   *
   * @param key a key of ML-DSA, from any provider
   * @param context the signature's context, which is usually empty
   * @throws InvalidKeyException if the key is of another algorithm, or is for pre-hashing only
   * @throws IllegalArgumentException if the context has more than 255 bytes
   */
  public static byte[] of(PublicKey key, byte[] context, byte[] message)
      throws InvalidKeyException {
    return begin(key, context).digest(message);
  }

  /**
   * Returns the mu of the rest of a stream, in constant memory. It does not close the stream.
   *
   * @see #of(PublicKey, byte[], byte[])
   */
  public static byte[] of(PublicKey key, byte[] context, InputStream message)
      throws InvalidKeyException, IOException {
    MessageDigest mu = begin(key, context);
    byte[] buffer = new byte[READ_SIZE];
    for (int length = message.read(buffer); length >= 0; length = message.read(buffer)) {
      mu.update(buffer, 0, length);
    }
    return mu.digest();
  }

  private static MessageDigest begin(PublicKey key, byte[] context) throws InvalidKeyException {
    Scheme pure = Scheme.owning(MlDsaRegistrar.name(65, false));
    NamedPublicKey<MlDsaSet> pk = new NamedKeyFactory<>(pure, MlDsaSet.class).publicKey(key);
    if (pk.parameterSet().isPreHash()) {
      throw new InvalidKeyException("a key of " + pk.parameterSet() + " is for digests only");
    }
    return PreparedKey.of(pk).beginMu(FipsSignature.start(false, context));
  }
}
