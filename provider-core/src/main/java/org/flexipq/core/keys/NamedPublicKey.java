package org.flexipq.core.keys;

import java.io.Serial;
import java.util.Map;
import java.util.function.Function;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.RawKey;
import org.flexipq.core.hash.Fingerprints;
import org.jspecify.annotations.Nullable;

/**
 * A raw public key and its parameter set.
 *
 * @param <S> the scheme's class of sets
 */
public class NamedPublicKey<S extends KeySet> extends FlexiPublicKey implements RawKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient S set;
  private final byte[] raw;
  private transient volatile @Nullable String fingerprint;
  private transient @Nullable Object expanded;

  /** Keeps the array, which the set has checked. The caller must not change it afterwards. */
  public NamedPublicKey(S set, byte[] raw) {
    this.set = set;
    this.raw = raw;
  }

  /** Also keeps an {@linkplain #expanded expanded form} that making the key has built already. */
  public NamedPublicKey(S set, byte[] raw, Object expanded) {
    this(set, raw);
    this.expanded = expanded;
  }

  /**
   * Returns what the scheme derives from this key, such as a matrix. The first caller builds it,
   * and the key keeps it for all threads, so it must be thread-safe. A key has one such form.
   */
  public final synchronized <X> X expanded(Class<X> type, Function<NamedPublicKey<S>, X> expand) {
    if (expanded == null) {
      expanded = expand.apply(this);
    }
    return type.cast(expanded);
  }

  @Override
  public final byte[] raw() {
    return raw.clone();
  }

  @Override
  public final S parameterSet() {
    return set;
  }

  @Override
  public final String getAlgorithm() {
    return set.algorithm();
  }

  @Override
  public final String fingerprint() {
    String known = fingerprint;
    if (known == null) {
      known = Fingerprints.of(fingerprintLabel(), raw);
      fingerprint = known;
    }
    return known;
  }

  /** Returns the name that the fingerprint hashes before the raw key. By default, the set's. */
  protected String fingerprintLabel() {
    return set.name();
  }

  @Override
  public final byte[] getEncoded() {
    return set.envelope().wrapPublic(raw);
  }

  @Override
  public Map<String, byte[]> otherEncodings() {
    return Map.of("raw", raw());
  }
}
