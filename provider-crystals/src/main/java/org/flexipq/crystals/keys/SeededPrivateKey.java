package org.flexipq.crystals.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Serial;
import java.security.InvalidKeyException;
import java.util.function.Function;
import org.flexipq.api.SeededKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.keys.ExpandedSecret;
import org.flexipq.core.keys.NamedPrivateKey;

/**
 * A private key that remembers its form.
 *
 * @param <S> the scheme's class of sets
 */
public final class SeededPrivateKey<S extends SeededSet<S>> extends NamedPrivateKey<S>
    implements SeededKey {
  @Serial private static final long serialVersionUID = 1;

  private final Form form;

  /** Copies the seed, and expands it at first use. */
  SeededPrivateKey(S set, byte[] seed) {
    super(set, seed, set::expand);
    form = Form.SEED;
  }

  /** Copies the raw key, and keeps its expansion until the key is destroyed. */
  SeededPrivateKey(Form form, byte[] raw, ExpandedKey<S> expanded) {
    super(expanded.publicKey(), raw, ExpandedSecret.of(expanded, ExpandedKey::wipe));
    this.form = form;
  }

  /**
   * Returns the result of work with a key's expansion. If the key is destroyed, it throws the
   * exception that {@code failure} makes.
   */
  @SuppressWarnings("unchecked") // Every private key of a SeededSet is of this class.
  public static <S extends SeededSet<S>, R, E extends Exception> R use(
      NamedPrivateKey<S> key, Function<ExpandedKey<S>, R> work, Function<String, E> failure)
      throws E {
    return key.withExpanded(
        ExpandedKey.class, expanded -> work.apply((ExpandedKey<S>) expanded), failure);
  }

  @Override
  public Form form() {
    return form;
  }

  @Override
  public SeededKey inForm(Form wanted) throws InvalidKeyException {
    if (wanted == Form.EXPANDED) {
      return use(this, key -> withoutSeed(key.copy()), InvalidKeyException::new);
    }
    if (form == Form.EXPANDED) {
      throw new InvalidKeyException(
          "this key is in the expanded form, from which its seed cannot be recovered");
    }
    byte[] seed = raw(InvalidKeyException::new);
    try {
      return use(
          this, key -> new SeededPrivateKey<>(wanted, seed, key.copy()), InvalidKeyException::new);
    } finally {
      Secret.wipe(seed);
    }
  }

  @Override
  public byte[] getEncoded() {
    if (form == Form.EXPANDED) {
      return super.getEncoded();
    }
    byte[] seed = raw();
    try {
      return form == Form.SEED
          ? PrivateKeyChoice.encodeSeed(parameterSet(), seed)
          : use(
              this,
              key -> PrivateKeyChoice.encodeBoth(parameterSet(), seed, key.bytes()),
              IllegalStateException::new);
    } finally {
      Secret.wipe(seed);
    }
  }

  /** Returns the set's name and the expanded key, which every form has. */
  @Override
  protected byte[] identity() {
    byte[] name = parameterSet().name().getBytes(US_ASCII);
    return use(this, key -> Bytes.concat(name, key.bytes()), IllegalStateException::new);
  }

  static <S extends SeededSet<S>> SeededPrivateKey<S> withoutSeed(ExpandedKey<S> expanded) {
    return new SeededPrivateKey<>(Form.EXPANDED, expanded.bytes(), expanded);
  }
}
