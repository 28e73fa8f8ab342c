package org.flexipq.api;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PublicKey;
import java.security.SecureRandom;
import javax.crypto.ShortBufferException;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * Two parties agree on a secret, with one message each. Nobody is authenticated.
 *
 * <p>The initiator sends the public half of a new key pair. The responder calls {@code init(null)},
 * and sends back what {@link #doPhase} returns. The initiator passes that to {@code doPhase}, after
 * {@code init} with its private key. Then each calls {@link #generateSecret}.
 */
public abstract class KeyAgreement {
  /**
   * The result of one side's work on the other side's message.
   *
   * @param secret the shared secret. The engine keeps this array, and later wipes it or hands it to
   *     its caller
   * @param reply the message for the other side, if there is one
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed over once, so that the secret has no copy.
  public record Outcome(byte[] secret, @Nullable PublicKey reply) {}

  /** One side of a scheme. */
  @FunctionalInterface
  protected interface Side {
    /** Takes the other side's message. */
    Outcome receive(Key message) throws InvalidKeyException;
  }

  private @Nullable Side side;
  private byte @Nullable [] secret;

  /** For subclasses, which implement a scheme. */
  protected KeyAgreement() {}

  /** Returns the initiator with this key, or the responder if there is none. */
  protected abstract Side side(@Nullable Key key, SecureRandom random) throws InvalidKeyException;

  /** Starts as the initiator or, with null, as the responder. */
  public final void init(@Nullable Key privateKey) throws InvalidKeyException {
    init(privateKey, new SecureRandom());
  }

  /** Starts as {@link #init(Key)} does, with a source of randomness. */
  public final void init(@Nullable Key privateKey, SecureRandom random) throws InvalidKeyException {
    side = null;
    forget();
    side = side(privateKey, random);
  }

  /**
   * Takes the other side's message, and returns the responder's reply; null for the initiator.
   *
   * @throws IllegalStateException before {@code init}, or unless {@code lastPhase} is true
   */
  public final @Nullable PublicKey doPhase(Key message, boolean lastPhase)
      throws InvalidKeyException {
    forget();
    if (side == null) {
      throw new IllegalStateException("call init first");
    }
    if (!lastPhase) {
      throw new IllegalStateException("there are two parties, so the first phase is the last");
    }
    Outcome outcome = side.receive(message);
    secret = outcome.secret;
    return outcome.reply;
  }

  /**
   * Returns the secret, and forgets it.
   *
   * @throws IllegalStateException unless {@link #doPhase} came just before
   */
  public final byte[] generateSecret() {
    byte[] result = pending();
    secret = null;
    return result;
  }

  /**
   * Writes the secret into an array, forgets it, and returns its length.
   *
   * @throws ShortBufferException if there is too little room. The secret is then kept
   * @throws IllegalStateException unless {@link #doPhase} came just before
   */
  public final int generateSecret(byte[] output, int offset) throws ShortBufferException {
    int length = pending().length;
    if (length > output.length - offset) {
      throw new ShortBufferException("the secret needs " + length + " bytes");
    }
    System.arraycopy(pending(), 0, output, offset, length);
    forget();
    return length;
  }

  private byte[] pending() {
    if (secret == null) {
      throw new IllegalStateException(
          "there is no secret: call doPhase before each generateSecret");
    }
    return secret;
  }

  private void forget() {
    if (secret != null) {
      Secret.wipe(secret);
      secret = null;
    }
  }
}
