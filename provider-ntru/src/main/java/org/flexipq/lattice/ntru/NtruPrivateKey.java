package org.flexipq.lattice.ntru;

import java.io.Serial;
import java.util.Optional;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/** The polynomial f. It keeps the bytes that it came from, as positions have no fixed order. */
final class NtruPrivateKey extends FlexiPrivateKey {
  @Serial private static final long serialVersionUID = 1;

  private final NtruPublicKey publicKey;
  private final transient Secret trapdoor;
  private final transient Secret raw;

  /** Takes the raw key over. */
  NtruPrivateKey(NtruPublicKey publicKey, PrivatePolynomial trapdoor, byte[] raw) {
    this.publicKey = publicKey;
    this.trapdoor = new Secret(trapdoor.toBytes());
    this.raw = new Secret(raw);
  }

  /** Gives nothing for a bad ciphertext, or once the key is destroyed. */
  Optional<byte[]> decrypt(byte[] ciphertext, NtruMultiplication method) {
    return trapdoor
        .tryCopy()
        .flatMap(
            bytes -> {
              try (PrivatePolynomial f =
                  PrivatePolynomial.fromBytes(publicKey.parameterSet(), bytes)) {
                return Sves.decrypt(publicKey, f, ciphertext, method);
              }
            });
  }

  @Override
  public NtruPublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    byte[] bytes = raw.copy();
    try {
      return Envelopes.encodePrivate(publicKey.parameterSet(), bytes);
    } finally {
      Secret.wipe(bytes);
    }
  }

  @Override
  protected byte[] identity() {
    byte[] f = trapdoor.copy();
    byte[] identity = Bytes.concat(publicKey.getEncoded(), f);
    Secret.wipe(f);
    return identity;
  }

  @Override
  public void destroy() {
    raw.destroy();
    trapdoor.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return raw.isDestroyed();
  }
}
