package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.Bits;

/**
 * A code in systematic form: its generator is (R | I), so the codeword of a message u is (u R, u).
 */
record SystematicCode(BitMatrix r) {
  int n() {
    return r.rows + r.columns;
  }

  long[] encode(long[] u) {
    long[] redundancy = r.leftMultiply(u, 0);
    long[] word = Arrays.copyOf(redundancy, Bits.words(n()));
    Secret.wipe(redundancy);
    Bits.add(word, r.columns, u, r.rows);
    return word;
  }

  /** Returns the message u of a codeword, which is its last bits. */
  long[] message(long[] word) {
    return Bits.slice(word, r.columns, r.rows);
  }

  /** For a word (v, u), returns v + u R. That is zero if and only if the word is a codeword. */
  long[] remainder(long[] word) {
    long[] rest = r.leftMultiply(word, r.columns);
    Bits.add(rest, 0, word, r.columns);
    return rest;
  }
}
