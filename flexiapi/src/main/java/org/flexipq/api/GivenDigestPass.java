package org.flexipq.api;

import java.security.SignatureException;

/** A reading of a digest that the caller has computed. It keeps no more than the digest's bytes. */
final class GivenDigestPass<R> implements Signature.Pass<R> {
  private final byte[] digest;
  private final Signature.AfterDigest<R> next;
  private long given;

  GivenDigestPass(int length, Signature.AfterDigest<R> next) {
    digest = new byte[length];
    this.next = next;
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    if (given + length <= digest.length) {
      System.arraycopy(input, offset, digest, (int) given, length);
    }
    given += length;
  }

  @Override
  public R finish() throws SignatureException {
    if (given != digest.length) {
      throw new SignatureException(
          "the input must be a digest of " + digest.length + " raw bytes, and it has " + given);
    }
    return next.apply(digest);
  }
}
