package org.flexipq.zk;

/**
 * Those who hold the shares of each wire. Wire i of an array is its words 3i to 3i + 2. A verifier
 * knows two shares, and ignores the third word. Linear gates need no help: they work on each share.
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
   * Tells whether the third word is in use. The XOR of all three is then the same in every lane.
   */
  boolean knowAllShares();

  /** Adds all zeros or all ones to the wire that starts at a word. */
  void addConstant(long[] wires, int at, long value);

  /** Runs the next AND gate, on the wires that start at these words. */
  void and(long[] wires, int a, int b, int out);
}
