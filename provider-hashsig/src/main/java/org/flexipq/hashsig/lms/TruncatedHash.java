package org.flexipq.hashsig.lms;

import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;

/** The function H of one family, for one message at a time. It allocates nothing. */
interface TruncatedHash {
  static TruncatedHash of(HashFamily family) {
    return family.function() == HashFunction.SHA_256
        ? new Sha256(HashFunction.rawJdk("SHA-256"))
        : new Shake(Sponge.shake(family.function()), family.n());
  }

  /** Appends bytes to the message. */
  void update(byte[] input, int offset, int length);

  /**
   * Writes the n bytes of the hash, and starts a new message. It may overwrite up to {@link
   * HashFamily#LARGEST_N} bytes.
   */
  void finish(byte[] output, int offset);

  /** Overwrites what is left of the last message. */
  void wipe();

  /** SHA-256, of which the caller reads the first n bytes (RFC 9858, section 2.1). */
  record Sha256(MessageDigest digest) implements TruncatedHash {
    @Override
    public void update(byte[] input, int offset, int length) {
      digest.update(input, offset, length);
    }

    @Override
    public void finish(byte[] output, int offset) {
      try {
        digest.digest(output, offset, HashFamily.LARGEST_N);
      } catch (DigestException e) {
        throw new ProviderException("the JDK's SHA-256 failed", e);
      }
    }

    @Override
    public void wipe() {
      digest.reset();
    }
  }

  /** The first n bytes of SHAKE256 (RFC 9858, sections 2.2 and 2.3). */
  record Shake(Sponge sponge, int n) implements TruncatedHash {
    @Override
    public void update(byte[] input, int offset, int length) {
      sponge.absorb(input, offset, length);
    }

    @Override
    public void finish(byte[] output, int offset) {
      sponge.squeeze(output, offset, n);
      sponge.reset();
    }

    @Override
    public void wipe() {
      sponge.reset();
    }
  }
}
