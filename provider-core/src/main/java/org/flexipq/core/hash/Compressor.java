package org.flexipq.core.hash;

/** The compression function of SHA-1 or SHA-2, with its state. The caller pads the message. */
interface Compressor {
  /** Compresses the block of 16 big-endian words at {@code offset} into the state. */
  void compress(byte[] blocks, int offset);

  /** ORs the state into a digest if the mask is -1, and not if it is 0, without branching. */
  void copyMasked(byte[] digest, int mask);

  /** Wipes what is left of the message, and goes back to the initial state. */
  void reset();
}
