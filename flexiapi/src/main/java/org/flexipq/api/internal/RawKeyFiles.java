package org.flexipq.api.internal;

import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.RawKeySpec;

/**
 * Reads the files that hold a raw key of one parameter set: the scheme's bare bytes, without X.509
 * or PKCS#8 around them. Within a set, public and private keys differ in length.
 */
public final class RawKeyFiles {
  private final Scheme scheme;
  private final ParameterSet set;

  /**
   * Takes the name of the set.
   *
   * @throws IllegalArgumentException if no set has this name, with the reason
   */
  public RawKeyFiles(String setName) {
    scheme = Scheme.owning(setName);
    set = scheme.set(setName);
  }

  public ParameterSet set() {
    return set;
  }

  /** Decodes a public key or else, if {@code mayBePrivate}, a private one. */
  public Key decode(byte[] content, boolean mayBePrivate)
      throws InvalidKeySpecException, NoSuchAlgorithmException {
    Der.checkSize(content);
    KeyFactory factory = Registry.getKeyFactory(scheme.name());
    RawKeySpec spec = new RawKeySpec(set, content);
    try {
      return factory.generatePublic(spec);
    } catch (InvalidKeySpecException notPublic) {
      if (!mayBePrivate || !scheme.foreignInputs().takesRawPrivateKeys()) {
        throw new InvalidKeySpecException(
            "as a raw public key, " + notPublic.getMessage(), notPublic);
      }
      try {
        return factory.generatePrivate(spec);
      } catch (InvalidKeySpecException notPrivate) {
        throw new InvalidKeySpecException(
            "as a raw public key, %s. As a raw private key, %s"
                .formatted(notPublic.getMessage(), notPrivate.getMessage()),
            notPrivate);
      }
    }
  }
}
