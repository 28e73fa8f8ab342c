package org.flexipq.core.keys;

/**
 * The expanded form of a private key whose public key comes out of the same computation, as it does
 * when a key is stored as a seed.
 *
 * @param <S> the scheme's class of sets
 */
public interface Expansion<S extends KeySet> {
  NamedPublicKey<S> publicKey();

  /** Overwrites the secrets. */
  void wipe();
}
