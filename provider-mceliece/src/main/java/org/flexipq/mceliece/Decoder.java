package org.flexipq.mceliece;

/** Finds the errors in a word. */
interface Decoder {
  /**
   * Returns the error vector if the word has exactly t errors, and otherwise any vector of n bits.
   */
  long[] errors(long[] word);
}
