package org.flexipq.crystals.keys;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.SharedWithJdk;
import org.flexipq.core.keys.KeySet;

/**
 * A parameter set whose private keys come from a seed. Its raw private key is that seed or, if the
 * key has none, the expanded key. Its envelope must put a raw private key into an OCTET STRING.
 *
 * @param <S> the class that implements this interface
 */
public interface SeededSet<S extends SeededSet<S>> extends KeySet, SharedWithJdk {
  /** Returns this set, with its own type. */
  S self();

  int seedSize();

  int expandedSize();

  /** Runs the standard's internal key generation. */
  ExpandedKey<S> expand(byte[] seed);

  /** Checks that the parts of an expanded key of the right length fit together, and copies it. */
  ExpandedKey<S> check(byte[] expanded) throws InvalidKeySpecException;

  @Override
  default KeyPair generate(SecureRandom random, Progress progress) {
    return KeySet.fromRandomBytes(seedSize(), random, seed -> new SeededPrivateKey<>(self(), seed));
  }

  @Override
  default PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException {
    return PrivateKeyChoice.decodeRaw(self(), raw);
  }

  @Override
  default PrivateKey privateKey(KeyInfo info) throws InvalidKeySpecException {
    return PrivateKeyChoice.decode(self(), info.key());
  }
}
