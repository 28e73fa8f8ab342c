package org.flexipq.core.keys;

import java.security.spec.InvalidKeySpecException;
import java.util.Optional;
import org.flexipq.api.internal.KeyInfo;

/**
 * How the raw keys of one parameter set go into X.509's SubjectPublicKeyInfo and PKCS#8's
 * PrivateKeyInfo. Most sets use a {@link StandardEnvelope}.
 */
public interface Envelope {
  /** Returns the OID of the key's AlgorithmIdentifier. Several sets may share it. */
  String oid();

  /**
   * Returns the name of the set of a key that has this envelope's OID. It is empty if the key's
   * parameters are not this envelope's, and the factory then asks the next set that has the OID. If
   * the key spells out a name, that name is returned, even if it is another set's.
   */
  Optional<String> setName(KeyInfo info) throws InvalidKeySpecException;

  /** Returns the raw key, public or private, in an array that the caller may wipe. */
  byte[] unwrap(KeyInfo info) throws InvalidKeySpecException;

  byte[] wrapPublic(byte[] raw);

  /** Returns the encoding, and leaves no other copy of the raw key behind. */
  byte[] wrapPrivate(byte[] raw);
}
