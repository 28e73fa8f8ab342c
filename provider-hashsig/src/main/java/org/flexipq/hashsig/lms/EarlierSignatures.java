package org.flexipq.hashsig.lms;

import java.security.SignatureException;
import java.util.Arrays;
import org.flexipq.api.Progress;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.merkle.Hypertree;

/**
 * What the upper levels of an imported key have signed in its old library. That is the only
 * evidence of the lower levels' parameters: if those were damaged, an upper leaf would sign a
 * second public key. So the key releases nothing until it has made the same signatures again.
 * Copies of a key share this object. Thread-safe.
 */
final class EarlierSignatures {
  static final int DIGEST_SIZE = 32;

  /** For a key that has no such evidence, or needs none. */
  static final EarlierSignatures NONE = new EarlierSignatures(0, new byte[0]);

  private final long index;
  private final byte[] digest;
  private volatile boolean confirmed;

  /**
   * Describes the upper levels' part of one HSS signature.
   *
   * @param index the index of that signature
   * @param digest the result of {@link #digestOf}
   */
  EarlierSignatures(long index, byte[] digest) {
    this.index = index;
    this.digest = digest;
    confirmed = digest.length == 0;
  }

  /** Returns SHA-256 of the upper levels' LMS signatures, which follow each other from the top. */
  static byte[] digestOf(byte[] signatures) {
    return HashFunction.SHA_256.newDigest(DIGEST_SIZE).digest(signatures);
  }

  long index() {
    return index;
  }

  byte[] digest() {
    return digest;
  }

  boolean isConfirmed() {
    return confirmed;
  }

  /** Makes the signatures again and compares them, unless that has been done. */
  void confirm(HssForest forest, Hypertree hypertree, Progress progress) throws SignatureException {
    if (confirmed) {
      return;
    }
    byte[] path = hypertree.path(forest, index, progress);
    if (!Arrays.equals(digestOf(forest.upperSignatures(path)), digest)) {
      throw new SignatureException(
          "the key is damaged: a lower tree is not the one that its stored signature certifies");
    }
    confirmed = true;
  }
}
