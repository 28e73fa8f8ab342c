package org.flexipq.hashsig.lms;

import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;

/** The function H of one family, for one message at a time. It allocates nothing. */
abstract class TruncatedHash {
  static TruncatedHash of(HashFamily family) {
    return family.function() == HashFunction.SHA_256 ? new Sha256() : new Shake(family.n());
  }

  /** Appends bytes to the message. */
  abstract void update(byte[] input, int offset, int length);

  /**
   * Writes the n bytes of the hash, and starts a new message. It may overwrite up to {@link
   * HashFamily#LARGEST_N} bytes.
   */
  abstract void finish(byte[] output, int offset);

  /** Overwrites what is left of the last message. */
  abstract void wipe();

  /** SHA-256, of which the caller reads the first n bytes (RFC 9858, section 2.1). */
  private static final class Sha256 extends TruncatedHash {
    private final MessageDigest digest = HashFunction.rawJdk("SHA-256");

    @Override
    void update(byte[] input, int offset, int length) {
      digest.update(input, offset, length);
    }

    @Override
    void finish(byte[] output, int offset) {
      try {
        digest.digest(output, offset, HashFamily.LARGEST_N);
      } catch (DigestException e) {
        throw new ProviderException("the JDK's SHA-256 failed", e);
      }
    }

    @Override
    void wipe() {
      digest.reset();
    }
  }

  /** The first n bytes of SHAKE256 (RFC 9858, sections 2.2 and 2.3). */
  private static final class Shake extends TruncatedHash {
    private final Sponge sponge = Sponge.shake(HashFunction.SHAKE256);
    private final int n;

    Shake(int n) {
      this.n = n;
    }

    @Override
    void update(byte[] input, int offset, int length) {
      sponge.absorb(input, offset, length);
    }

    @Override
    void finish(byte[] output, int offset) {
      sponge.squeeze(output, offset, n);
      sponge.reset();
    }

    @Override
    void wipe() {
      sponge.reset();
    }
  }
}
