package org.flexipq.api;

import java.io.ByteArrayOutputStream;
import java.security.SignatureException;

/** A reading that keeps a short input, such as the digest that a pre-hash gives. */
final class KeptPass<R> implements Signature.Pass<R> {
  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private final Signature.AfterDigest<R> next;

  KeptPass(Signature.AfterDigest<R> next) {
    this.next = next;
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    kept.write(input, offset, length);
  }

  @Override
  public R finish() throws SignatureException {
    return next.apply(kept.toByteArray());
  }
}
