package org.flexipq.api;

import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.Optional;
import org.flexipq.api.spec.IdentificationSpec;

/**
 * A prover convinces a verifier that it holds a private key, in messages over any channel. If the
 * protocol is zero-knowledge and its rounds run one after another, the verifier learns nothing
 * else, and cannot convince others afterwards. The engine is thread-safe.
 */
public abstract class Identification {
  /** A scheme's moves for one party in one run. The {@link Party} enforces their order. */
  protected interface Script {
    /** Returns the most bytes in a message from the other party. */
    int maxMessageSize();

    /** Returns the first message, if this party speaks first. */
    Optional<byte[]> open();

    /** Takes the other party's message, and returns the reply, if there is one. */
    Optional<byte[]> reply(byte[] message) throws IdentificationException;

    /** Tells whether the last move has been made. */
    boolean isComplete();

    /** Wipes the secrets. */
    void close();
  }

  /** For subclasses, which implement a scheme. */
  protected Identification() {}

  /**
   * Prepares a prover's moves. No two runs may share a commitment, whatever {@code random} gives.
   */
  protected abstract Script proverScript(
      PrivateKey key, IdentificationSpec terms, SecureRandom random) throws InvalidKeyException;

  /** Prepares a verifier's moves. */
  protected abstract Script verifierScript(
      PublicKey key, IdentificationSpec terms, SecureRandom random) throws InvalidKeyException;

  /** Returns a prover for one run. */
  public final Party newProver(PrivateKey key, IdentificationSpec terms)
      throws InvalidKeyException {
    return newProver(key, terms, new SecureRandom());
  }

  /** Returns a prover for one run, which mixes this source with the system's randomness. */
  public final Party newProver(PrivateKey key, IdentificationSpec terms, SecureRandom random)
      throws InvalidKeyException {
    return new Party(proverScript(key, terms, random));
  }

  /** Returns a verifier for one run. */
  public final Party newVerifier(PublicKey key, IdentificationSpec terms)
      throws InvalidKeyException {
    return newVerifier(key, terms, new SecureRandom());
  }

  /** Returns a verifier that draws its challenges from this source, which must be unpredictable. */
  public final Party newVerifier(PublicKey key, IdentificationSpec terms, SecureRandom random)
      throws InvalidKeyException {
    return new Party(verifierScript(key, terms, random));
  }
}
