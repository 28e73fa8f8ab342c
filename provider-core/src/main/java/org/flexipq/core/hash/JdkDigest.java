package org.flexipq.core.hash;

import java.util.Optional;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.SecurityLabel;

/** One of the JDK's hash functions, which use the CPU's instructions for them. */
final class JdkDigest extends MessageDigest {
  private final java.security.MessageDigest digest;

  private final int collisionBits;

  JdkDigest(java.security.MessageDigest digest, int collisionBits) {
    this.digest = digest;
    this.collisionBits = collisionBits;
  }

  @Override
  public int getDigestLength() {
    return digest.getDigestLength();
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    digest.update(input, offset, length);
  }

  @Override
  public byte[] digest() {
    return digest.digest();
  }

  @Override
  public MessageDigest copy() throws CloneNotSupportedException {
    return new JdkDigest((java.security.MessageDigest) digest.clone(), collisionBits);
  }

  @Override
  public Optional<SecurityLabel> label() {
    return Optional.of(HashFunction.label(collisionBits));
  }

  @Override
  public void reset() {
    digest.reset();
  }
}
