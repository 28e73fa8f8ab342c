package org.flexipq.core.keys;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.function.Function;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.Secret;

/**
 * A parameter set whose keys are strings of bytes, called raw keys. It supplies all that is
 * particular to a scheme's keys, and this package does the rest.
 */
public interface KeySet extends ParameterSet {
  /** Returns the standard name of the scheme, which is the algorithm of its keys. */
  String algorithm();

  /** Tells whether a scheme's generator and factory take this set. Usually only its own do. */
  default boolean isTakenBy(Scheme scheme) {
    return algorithm().equals(scheme.name()) && scheme.allows(this);
  }

  /** Returns how a raw key of this set goes into X.509 and PKCS#8. */
  Envelope envelope();

  /** Generates a key pair. Long work reports to {@code progress}, which is how it is cancelled. */
  KeyPair generate(SecureRandom random, Progress progress);

  /** Checks a raw private key, which may have any length. The caller wipes it afterwards. */
  PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException;

  /**
   * Reads a private key from its envelope. A set whose private keys have several forms overrides
   * this, and gives keys that remember their form.
   */
  default PrivateKey privateKey(KeyInfo info) throws InvalidKeySpecException {
    byte[] raw = envelope().unwrap(info);
    try {
      return privateKey(raw);
    } finally {
      Secret.wipe(raw);
    }
  }

  /**
   * Checks a raw public key, and may keep the array. By default, any string of the right length is
   * a key.
   */
  default PublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    checkSize(raw, publicKeySize());
    return new NamedPublicKey<>(this, raw);
  }

  /** Generates the keys of a scheme in which any string of {@code size} bytes is a private key. */
  static KeyPair fromRandomBytes(
      int size, SecureRandom random, Function<byte[], NamedPrivateKey<?>> privateKey) {
    byte[] raw = new byte[size];
    random.nextBytes(raw);
    try {
      return privateKey.apply(raw).pair();
    } finally {
      Secret.wipe(raw);
    }
  }

  /** Refuses a raw key that does not have this many bytes. */
  default void checkSize(byte[] raw, int size) throws InvalidKeySpecException {
    if (raw.length != size) {
      throw new InvalidKeySpecException(
          "this key of " + name() + " has " + raw.length + " bytes, not " + size);
    }
  }
}
