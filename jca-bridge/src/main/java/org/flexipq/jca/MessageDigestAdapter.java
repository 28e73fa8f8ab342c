package org.flexipq.jca;

import java.security.DigestException;
import org.flexipq.api.MessageDigest;

/** A {@link MessageDigest} as the JCA's. TLS and the JDK's HMAC clone digests. */
final class MessageDigestAdapter extends java.security.MessageDigestSpi implements Cloneable {
  private final MessageDigest engine;
  private final byte[] one = new byte[1];

  MessageDigestAdapter(MessageDigest engine) {
    this.engine = engine;
  }

  @Override
  protected int engineGetDigestLength() {
    return engine.getDigestLength();
  }

  @Override
  protected void engineUpdate(byte input) {
    one[0] = input;
    engine.update(one);
    one[0] = 0;
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) {
    engine.update(input, offset, length);
  }

  @Override
  protected byte[] engineDigest() {
    return engine.digest();
  }

  /** Checks the room first. The inherited method would lose the message. */
  @Override
  protected int engineDigest(byte[] out, int offset, int length) throws DigestException {
    if (length < engine.getDigestLength()) {
      throw new DigestException(
          "a digest needs " + engine.getDigestLength() + " bytes, not " + length);
    }
    return super.engineDigest(out, offset, length);
  }

  @Override
  protected void engineReset() {
    engine.reset();
  }

  @Override
  public Object clone() throws CloneNotSupportedException {
    return new MessageDigestAdapter(engine.copy());
  }
}
