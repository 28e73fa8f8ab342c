package org.flexipq.core.keys;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.RawKeySpec;

/**
 * Reads the keys of a scheme whose sets are {@link KeySet}s, from X.509, PKCS#8 or raw bytes. The
 * scheme's engines use it to turn the key that they are given into one of their own.
 *
 * @param <S> the scheme's class of sets
 */
public class NamedKeyFactory<S extends KeySet> extends KeyFactory {
  private static final Pattern SET_NAME = Pattern.compile("[!-~]{1,100}");

  private final Scheme scheme;
  private final Class<S> setClass;

  public NamedKeyFactory(Scheme scheme, Class<S> setClass) {
    this.scheme = scheme;
    this.setClass = setClass;
  }

  public static KeyFactory create(Scheme scheme) {
    return new NamedKeyFactory<>(scheme, KeySet.class);
  }

  /** Returns the scheme's own object for a public key, which may be another provider's. */
  @SuppressWarnings("unchecked") // Every key that this factory owns or makes has a set of class S.
  public final NamedPublicKey<S> publicKey(Key key) throws InvalidKeyException {
    return translateKey(key, NamedPublicKey.class);
  }

  /** Returns the scheme's own object for a private key, which may be another provider's. */
  @SuppressWarnings("unchecked") // Every key that this factory owns or makes has a set of class S.
  public final NamedPrivateKey<S> privateKey(Key key) throws InvalidKeyException {
    return translateKey(key, NamedPrivateKey.class);
  }

  @Override
  protected final PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    KeyInfo info = KeyInfo.parsePublic(encoding);
    S set = setOf(info);
    return set.publicKey(set.envelope().unwrap(info));
  }

  @Override
  protected final PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return setOf(info).privateKey(info);
    }
  }

  @Override
  protected final PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof EncodedKeySpec raw && isRaw(raw)
        ? setOfRaw(raw).publicKey(raw.getEncoded())
        : super.publicFromSpec(spec);
  }

  @Override
  protected final PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof EncodedKeySpec raw && isRaw(raw)
        ? privateKeyAndWipe(setOfRaw(raw), raw.getEncoded())
        : super.privateFromSpec(spec);
  }

  @Override
  protected final boolean owns(Key key) {
    return key instanceof RawKey own && serves(own.parameterSet());
  }

  /** Returns the set that an envelope names. */
  protected S setOf(KeyInfo info) throws InvalidKeySpecException {
    boolean isOidKnown = false;
    for (String listed : scheme.sets()) {
      Envelope envelope = setClass.cast(scheme.set(listed)).envelope();
      if (envelope.oid().equals(info.oid())) {
        Optional<String> name = envelope.setName(info);
        if (name.isPresent()) {
          return named(name.get());
        }
        isOidKnown = true;
      }
    }
    throw new InvalidKeySpecException(
        isOidKnown
            ? "its parameters name no set of " + description()
            : "its algorithm, " + info.oid() + ", is not " + description());
  }

  /** Returns the set whose name an envelope carries. */
  private S named(String name) throws InvalidKeySpecException {
    if (!SET_NAME.matcher(name).matches()) {
      throw new InvalidKeySpecException("the name of its parameter set is malformed");
    }
    return checked(find(name));
  }

  /**
   * Returns the set of a name or an OID. A stored name must have its standard case. The name is
   * short and printable, so a refusal may quote it.
   */
  protected ParameterSet find(String name) throws InvalidKeySpecException {
    String refusal = "its parameter set, " + name + ", is not known to " + description();
    try {
      ParameterSet set = scheme.set(name);
      boolean hasWrongCase = set.name().equalsIgnoreCase(name) && !set.name().equals(name);
      if (!hasWrongCase) {
        return set;
      }
    } catch (IllegalArgumentException e) {
      throw new InvalidKeySpecException(refusal, e);
    }
    throw new InvalidKeySpecException(refusal);
  }

  /** Tells whether this factory takes the keys of a set. */
  protected boolean serves(ParameterSet set) {
    return setClass.isInstance(set) && setClass.cast(set).isTakenBy(scheme);
  }

  private static boolean isRaw(EncodedKeySpec spec) {
    return "RAW".equalsIgnoreCase(spec.getFormat());
  }

  /** As in the JDK, a raw spec that names no set needs the factory of one set. */
  private S setOfRaw(EncodedKeySpec spec) throws InvalidKeySpecException {
    if (spec instanceof RawKeySpec own) {
      return checked(own.parameterSet());
    }
    String name = spec.getAlgorithm();
    if (name != null && scheme.names().stream().noneMatch(name::equalsIgnoreCase)) {
      return named(name);
    }
    if (scheme.sets().size() > 1) {
      throw new InvalidKeySpecException(
          "a raw key does not say which set of " + scheme + " it is of: give a RawKeySpec");
    }
    return checked(scheme.set(scheme.sets().get(0)));
  }

  private S checked(ParameterSet set) throws InvalidKeySpecException {
    if (!serves(set)) {
      throw new InvalidKeySpecException(set.name() + " is not a parameter set of " + description());
    }
    return setClass.cast(set);
  }

  /** Returns what a refusal calls this factory: the name of its only set, or else the scheme's. */
  private String description() {
    List<String> sets = scheme.sets();
    return sets.size() == 1 ? sets.get(0) : scheme.name();
  }

  private static PrivateKey privateKeyAndWipe(KeySet set, byte[] raw)
      throws InvalidKeySpecException {
    try {
      return set.privateKey(raw);
    } finally {
      Secret.wipe(raw);
    }
  }
}
