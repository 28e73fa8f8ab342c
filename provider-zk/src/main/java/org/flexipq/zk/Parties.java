package org.flexipq.zk;

/**
 * The parties that evaluate a circuit on XOR shares of its wires. In an array of wires, the shares
 * of wire i are the words 3i to 3i + 2. A verifier knows two shares, and ignores the third word.
 * XOR gates need no method here, since they work on each share separately.
 */
interface Parties {
  int SHARES = 3;

  /** One party, who holds the values themselves. */
  Parties ALONE =
      new Parties() {
        @Override
        public boolean knowAllShares() {
          return false;
        }

        @Override
        public void addConstant(long[] wires, int at, long value) {
          wires[at] ^= value;
        }

        @Override
        public void and(long[] wires, int a, int b, int out) {
          wires[out] = wires[a] & wires[b];
        }
      };

  /**
   * Tells whether all three shares are in use, as in a prover. Their XOR is then the wire's value,
   * which is the same in every lane.
   */
  boolean knowAllShares();

  /**
   * XORs a public bit, given as all zeros or all ones, into the wire whose first word is {@code
   * at}.
   */
  void addConstant(long[] wires, int at, long value);

  /** Runs the next AND gate, on the wires that start at these words. */
  void and(long[] wires, int a, int b, int out);
}
