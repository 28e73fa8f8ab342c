package org.flexipq.hashsig.lms;

import org.flexipq.core.hash.HashFunction;

/** A hash function and the bytes that are kept of it, in the order of the standards' typecodes. */
enum HashFamily {
  SHA256_M32(HashFunction.SHA_256, 32),
  SHA256_M24(HashFunction.SHA_256, 24),
  SHAKE_M32(HashFunction.SHAKE256, 32),
  SHAKE_M24(HashFunction.SHAKE256, 24);

  /** The largest n, which is also the length of SHA-256's digest before it is cut. */
  static final int LARGEST_N = 32;

  private final HashFunction function;
  private final int n;

  HashFamily(HashFunction function, int n) {
    this.function = function;
    this.n = n;
  }

  HashFunction function() {
    return function;
  }

  /** Returns the bytes in a hash value. The RFC calls them n in LM-OTS and m in LMS. */
  int n() {
    return n;
  }
}
