package org.flexipq.core.keys;

import static java.util.Objects.requireNonNull;

import java.io.Serial;
import java.security.KeyPair;
import java.security.SignatureException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * A raw private key, its public key, and perhaps an expanded form of the secret.
 *
 * @param <S> the scheme's class of sets
 */
public class NamedPrivateKey<S extends KeySet> extends FlexiPrivateKey implements RawKey {
  @Serial private static final long serialVersionUID = 1;

  private static final String DESTROYED = "the key has been destroyed";

  private final transient S set;
  private final transient Secret raw;
  private final transient @Nullable ExpandedSecret<?> expanded;

  /** Null until it is first needed, if it comes from an {@link Expansion}. */
  private volatile @Nullable NamedPublicKey<S> publicKey;

  /** Copies the raw key, which the set has checked. */
  public NamedPrivateKey(NamedPublicKey<S> publicKey, byte[] raw) {
    this(publicKey, new Secret(raw.clone()), null);
  }

  /** Copies the raw key, and keeps an expanded form until the key is destroyed. */
  public NamedPrivateKey(NamedPublicKey<S> publicKey, byte[] raw, ExpandedSecret<?> expanded) {
    this(publicKey, new Secret(raw.clone()), expanded);
  }

  /**
   * Copies the raw key, and builds both its expanded form and its public key at first use.
   *
   * @param expand gets a copy of the raw key, which is wiped when it returns
   */
  public NamedPrivateKey(S set, byte[] raw, Function<byte[], Expansion<S>> expand) {
    Secret secret = new Secret(raw.clone());
    this.set = set;
    this.raw = secret;
    expanded = ExpandedSecret.atFirstUse(() -> secret.lend(expand), Expansion::wipe);
  }

  private NamedPrivateKey(
      NamedPublicKey<S> publicKey, Secret raw, @Nullable ExpandedSecret<?> expanded) {
    set = publicKey.parameterSet();
    this.publicKey = publicKey;
    this.raw = raw;
    this.expanded = expanded;
  }

  /**
   * Copies the raw key, and builds its expanded form at first use.
   *
   * @param expand gets a copy of the raw key, which is wiped when it returns
   * @param wipe overwrites the expanded form when the key is destroyed
   */
  public static <S extends KeySet, X> NamedPrivateKey<S> expandingAtFirstUse(
      NamedPublicKey<S> publicKey, byte[] raw, Function<byte[], X> expand, Consumer<X> wipe) {
    Secret secret = new Secret(raw.clone());
    return new NamedPrivateKey<>(
        publicKey, secret, ExpandedSecret.atFirstUse(() -> secret.lend(expand), wipe));
  }

  /** Returns the key pair, which is what a generator needs. */
  public final KeyPair pair() {
    return new KeyPair(publicKey(), this);
  }

  /** Returns the result of work with the expanded form, or nothing once the key is destroyed. */
  public final <X, R> Optional<R> withExpanded(Class<X> type, Function<X, R> work) {
    return requireNonNull(expanded, "this key has no expanded form")
        .use(form -> work.apply(type.cast(form)));
  }

  /**
   * Returns the result of work with the expanded form. If the key is destroyed, it throws the
   * exception that {@code failure} makes.
   */
  public final <X, R, E extends Exception> R withExpanded(
      Class<X> type, Function<X, R> work, Function<String, E> failure) throws E {
    return withExpanded(type, work).orElseThrow(() -> failure.apply(DESTROYED));
  }

  /**
   * Returns a copy of the raw key for the caller to wipe. If the key is destroyed, it throws the
   * exception that {@code failure} makes.
   */
  public final <E extends Exception> byte[] raw(Function<String, E> failure) throws E {
    return raw.tryCopy().orElseThrow(() -> failure.apply(DESTROYED));
  }

  /** Returns a part of the raw key, such as one of its seeds, for a signer to use and wipe. */
  public final byte[] part(int offset, int length) throws SignatureException {
    byte[] all = raw(SignatureException::new);
    byte[] part = Bytes.slice(all, offset, length);
    Secret.wipe(all);
    return part;
  }

  @Override
  public final byte[] raw() {
    return raw.copy();
  }

  @Override
  @SuppressWarnings("unchecked") // The only constructor that leaves it null takes an Expansion<S>.
  public final NamedPublicKey<S> publicKey() {
    if (publicKey == null) {
      // If the expansion is gone, then destroy() has stored the public key in the meantime.
      withExpanded(Expansion.class, form -> ((Expansion<S>) form).publicKey())
          .ifPresent(key -> publicKey = key);
    }
    return requireNonNull(publicKey);
  }

  @Override
  public final S parameterSet() {
    return set;
  }

  @Override
  public final String getAlgorithm() {
    return set.algorithm();
  }

  /** Uses the set's envelope. A key that was decoded from another form overrides this. */
  @Override
  public byte[] getEncoded() {
    return inEnvelope();
  }

  /** Does not follow {@link #getEncoded}, so all forms of one raw key are equal. */
  @Override
  protected byte[] identity() {
    return inEnvelope();
  }

  @Override
  public final void destroy() {
    try {
      publicKey(); // A destroyed key still has a fingerprint, and cannot derive it later.
    } finally {
      // The expanded form goes first, since a thread that is building it still needs the raw key.
      if (expanded != null) {
        expanded.destroy();
      }
      raw.destroy();
    }
  }

  @Override
  public final boolean isDestroyed() {
    return raw.isDestroyed();
  }

  private byte[] inEnvelope() {
    return raw.lend(parameterSet().envelope()::wrapPrivate);
  }
}
