package org.flexipq.core.hash;

/** The block function of SHA-1 or SHA-2, with its state. */
interface Compressor {
  /** Takes one block of 16 words. */
  void compress(byte[] blocks, int offset);

  /** ORs the state, ANDed with a mask, into a digest. */
  void copyMasked(byte[] digest, int mask);

  /** Wipes the state, and starts anew. */
  void reset();
}
