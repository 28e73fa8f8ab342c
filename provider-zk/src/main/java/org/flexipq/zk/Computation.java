package org.flexipq.zk;

import org.flexipq.api.internal.Secret;

/** A function of secret and public bits that {@link Parties} can evaluate. Immutable. */
interface Computation {
  int secretBits();

  int publicBits();

  int outputBits();

  int andGates();

  /** Returns the wires of the output. */
  long[] evaluate(Parties parties, long[] secret, byte[] publicInput);

  /** Returns bytes that tell this function from all others. */
  byte[] identity(ProofSystem system);

  /** Evaluates it on plain bits. */
  default byte[] apply(byte[] secret, byte[] publicInput) {
    long[] wires = new long[Parties.SHARES * secretBits()];
    BitStrings.slice(new byte[][] {secret}, row -> 0, 1, 0, secretBits(), wires);
    byte[][] output = {new byte[BitStrings.size(outputBits())]};
    long[] result = evaluate(Parties.ALONE, wires, publicInput);
    BitStrings.unslice(result, outputBits(), 0, 1, output, 0);
    Secret.wipe(wires, result);
    return output[0];
  }
}
