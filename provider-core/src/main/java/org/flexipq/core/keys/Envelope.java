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
   * Returns the name of the set that a key with this OID belongs to; empty if this envelope cannot
   * tell, and that of another set may. Where keys carry the name, it can be that of any set.
   */
  Optional<String> setName(KeyInfo info) throws InvalidKeySpecException;

  /** Returns the raw key, public or private, in an array that the caller may wipe. */
  byte[] unwrap(KeyInfo info) throws InvalidKeySpecException;

  byte[] wrapPublic(byte[] raw);

  /** Returns the encoding, and leaves no other copy of the raw key behind. */
  byte[] wrapPrivate(byte[] raw);
}
