package org.flexipq.mceliece;

import static java.util.Objects.requireNonNull;

import java.io.Serial;
import java.util.Optional;
import java.util.function.Function;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.ExpandedSecret;
import org.jspecify.annotations.Nullable;

/**
 * A Goppa code. It keeps the encoding that it came with, so an old library's key stays in its form.
 */
final class McEliecePrivateKey extends FlexiPrivateKey {
  @Serial private static final long serialVersionUID = 1;

  private final McEliecePublicKey publicKey;
  private final transient ExpandedSecret<GoppaCode> code;
  private final transient @Nullable Scrambler scrambler;
  private final transient Secret encoding;

  /**
   * Keeps the parts, and wipes them when the key is destroyed. Only a key of the original scheme
   * has a scrambler.
   */
  McEliecePrivateKey(
      McEliecePublicKey publicKey, GoppaCode code, @Nullable Scrambler scrambler, byte[] encoding) {
    this.publicKey = publicKey;
    this.code = ExpandedSecret.of(code, this::wipe);
    this.scrambler = scrambler;
    this.encoding = new Secret(encoding);
  }

  Scrambler scrambler() {
    return requireNonNull(scrambler);
  }

  /** Runs a decryption. Gives nothing once the key is destroyed. */
  Optional<byte[]> use(Function<GoppaCode, Optional<byte[]>> decryption) {
    return code.use(decryption).orElse(Optional.empty());
  }

  @Override
  public McEliecePublicKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getEncoded() {
    return encoding.copy();
  }

  /** Returns the key in our own layout, whichever library's layout it came in. */
  @Override
  protected byte[] identity() {
    byte[] secrets =
        code.use(kept -> PrivateKeyEncoding.encode(publicKey.parameterSet(), kept, scrambler))
            .orElseThrow(() -> new IllegalStateException("the key has been destroyed"));
    byte[] identity = Bytes.concat(publicKey.identity(), secrets);
    Secret.wipe(secrets);
    return identity;
  }

  @Override
  public void destroy() {
    encoding.destroy();
    code.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return encoding.isDestroyed();
  }

  private void wipe(GoppaCode kept) {
    kept.close();
    if (scrambler != null) {
      scrambler.close();
    }
  }
}
