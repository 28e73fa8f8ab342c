package org.flexipq.zk;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;

/** A circuit whose inputs are each secret or public. */
final class GateComputation implements Computation {
  private static final int SHARES = Parties.SHARES;

  private final Circuit circuit;

  /** A bit for each input wire, which is 1 if that is secret. */
  private final byte[] mask;

  private final int secretBits;

  GateComputation(Circuit circuit, IntPredicate isSecret) {
    this.circuit = circuit;
    mask = new byte[BitStrings.size(circuit.inputBits)];
    int secrets = 0;
    for (int input = 0, wire = 0; input < circuit.inputWidths().size(); input++) {
      int bit = isSecret.test(input) ? 1 : 0;
      for (int i = 0; i < circuit.inputWidths().get(input); i++, secrets += bit) {
        BitStrings.add(mask, wire++, bit);
      }
    }
    secretBits = secrets;
  }

  @Override
  public int secretBits() {
    return secretBits;
  }

  @Override
  public int publicBits() {
    return circuit.inputBits - secretBits;
  }

  @Override
  public int outputBits() {
    return circuit.outputWidth();
  }

  @Override
  public int andGates() {
    return circuit.andGates();
  }

  @Override
  public byte[] identity(ProofSystem system) {
    Gates gates = circuit.gates;
    MessageDigest hash = system.hash(6);
    ByteBuffer part = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    hash.update(
        part.putInt(circuit.wires)
            .putInt(circuit.inputBits)
            .putInt(outputBits())
            .putInt(gates.count())
            .array());
    for (int gate = 0; gate < gates.count(); gate++) {
      part.clear()
          .put((byte) gates.kind(gate))
          .putInt(gates.input(gate, 0))
          .putInt(gates.input(gate, 1))
          .putInt(gates.output(gate));
      hash.update(part.array(), 0, part.position());
    }
    return Bytes.concat(hash.digest(), mask);
  }

  @Override
  public long[] evaluate(Parties parties, long[] secret, byte[] publicInput) {
    long[] wires = new long[circuit.slots.words()];
    for (int wire = 0, secrets = 0; wire < circuit.inputBits; wire++) {
      if (BitStrings.get(mask, wire) == 1) {
        System.arraycopy(secret, SHARES * secrets++, wires, SHARES * wire, SHARES);
      } else {
        parties.addConstant(wires, SHARES * wire, -BitStrings.get(publicInput, wire - secrets));
      }
    }
    for (int gate = 0; gate < circuit.gates.count(); gate++) {
      run(parties, wires, gate);
    }
    long[] output = new long[SHARES * outputBits()];
    for (int i = 0; i < outputBits(); i++) {
      System.arraycopy(
          wires,
          circuit.slots.wordOf(circuit.wires - outputBits() + i),
          output,
          SHARES * i,
          SHARES);
    }
    Secret.wipe(wires);
    return output;
  }

  private void run(Parties parties, long[] wires, int gate) {
    Gates gates = circuit.gates;
    int kind = gates.kind(gate);
    int out = circuit.slots.wordOf(gates.output(gate));
    if (kind == Gates.CONSTANT) {
      Arrays.fill(wires, out, out + SHARES, 0);
      parties.addConstant(wires, out, -gates.input(gate, 0));
      return;
    }
    int a = circuit.slots.wordOf(gates.input(gate, 0));
    int b = circuit.slots.wordOf(gates.input(gate, 1));
    if (kind == Gates.XOR) {
      for (int j = 0; j < SHARES; j++) {
        wires[out + j] = wires[a + j] ^ wires[b + j];
      }
    } else if (kind == Gates.AND) {
      parties.and(wires, a, b, out);
    } else {
      System.arraycopy(wires, a, wires, out, SHARES);
      parties.addConstant(wires, out, kind == Gates.NOT ? -1 : 0);
    }
  }
}
