package org.flexipq.core.hash;

import org.flexipq.api.MessageDigest;

/** The hash functions that schemes build on. */
public enum HashFunction {
  SHA_256(64),
  SHA_512(128),
  SHAKE128(168),
  SHAKE256(136);

  private final int blockSize;

  HashFunction(int blockSize) {
    this.blockSize = blockSize;
  }

  /** Returns a digest of {@code length} bytes for SHAKE, and of its own length for SHA-2. */
  public MessageDigest newDigest(int length) {
    return isShake() ? Sponge.shake(blockSize, length) : new JdkDigest(jdkName());
  }

  boolean isShake() {
    return this == SHAKE128 || this == SHAKE256;
  }

  int blockSize() {
    return blockSize;
  }

  String jdkName() {
    return name().replace('_', '-');
  }
}
