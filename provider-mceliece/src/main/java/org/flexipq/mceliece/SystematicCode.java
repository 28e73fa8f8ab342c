package org.flexipq.mceliece;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.Bits;

/** The code whose words are (uR, u). */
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

  /** Returns u. */
  long[] message(long[] word) {
    return Bits.slice(word, r.columns, r.rows);
  }

  /** Returns what is left after taking away the codeword that ends as this word does. */
  long[] remainder(long[] word) {
    long[] rest = r.leftMultiply(word, r.columns);
    Bits.add(rest, 0, word, r.columns);
    return rest;
  }
}
