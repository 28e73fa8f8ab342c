package org.flexipq.mceliece;

/** Finds the errors in a word. */
interface Decoder {
  /** Returns them if they are exactly t, and otherwise any vector of n bits. */
  long[] errors(long[] word);
}
