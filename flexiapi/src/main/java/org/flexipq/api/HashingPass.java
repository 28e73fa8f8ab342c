package org.flexipq.api;

import java.security.SignatureException;

/** A reading of a message that only hashes it. */
record HashingPass<R>(MessageDigest hash, Signature.AfterDigest<R> next)
    implements Signature.Pass<R> {
  @Override
  public void update(byte[] input, int offset, int length) {
    hash.update(input, offset, length);
  }

  @Override
  public R finish() throws SignatureException {
    return next.apply(hash.digest());
  }

  @Override
  public void discard() {
    hash.reset();
  }
}
