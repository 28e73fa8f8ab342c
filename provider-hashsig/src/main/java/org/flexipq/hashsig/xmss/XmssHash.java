package org.flexipq.hashsig.xmss;

import org.flexipq.core.hash.HashFunction;

/** The hash functions of XMSS, named as in its parameter sets: the function, then the bits kept. */
public enum XmssHash {
  // The standards number their sets in this order.

  /** SHA-256. RFC 8391 and SP 800-208. */
  SHA2_256(32),
  /** SHA-512. RFC 8391. */
  SHA2_512(64),
  /** SHAKE128, so 128 bits of security. RFC 8391. */
  SHAKE_256(32),
  /** SHAKE256, so 256 bits of security. RFC 8391. */
  SHAKE_512(64),
  /** SHA-256, cut to 24 bytes. SP 800-208. */
  SHA2_192(24),
  /** SHAKE256. SP 800-208. */
  SHAKE256_256(32),
  /** SHAKE256, cut to 24 bytes. SP 800-208. */
  SHAKE256_192(24);

  private final int n;

  XmssHash(int n) {
    this.n = n;
  }

  /** Returns the bytes in a digest, a node and a seed. */
  public int n() {
    return n;
  }

  HashFunction function() {
    return switch (this) {
      case SHA2_256, SHA2_192 -> HashFunction.SHA_256;
      case SHA2_512 -> HashFunction.SHA_512;
      case SHAKE_256 -> HashFunction.SHAKE128;
      case SHAKE_512, SHAKE256_256, SHAKE256_192 -> HashFunction.SHAKE256;
    };
  }

  /** Returns the bytes in the number that starts each hashed string. */
  int padding() {
    return n == 24 ? 4 : n;
  }

  /** Returns the cost of a second preimage, which SHAKE's capacity caps. */
  int securityBits() {
    return this == SHAKE_256 || this == SHAKE_512 ? 4 * n : 8 * n;
  }
}
