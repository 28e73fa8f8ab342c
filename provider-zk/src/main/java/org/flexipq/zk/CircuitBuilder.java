package org.flexipq.zk;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Builds a {@link Circuit} gate by gate. A gate with a constant input costs nothing. Not
 * thread-safe.
 */
public final class CircuitBuilder {
  /** A bit in the circuit of one builder. */
  public static final class Wire {
    private final CircuitBuilder owner;

    /** Inputs count down from -1, and gates up from 0. Unused for the two constants. */
    private final int number;

    private Wire(CircuitBuilder owner, int number) {
      this.owner = owner;
      this.number = number;
    }
  }

  private final Wire zero = new Wire(this, 0);
  private final Wire one = new Wire(this, 1);
  private final List<Integer> inputWidths = new ArrayList<>();
  private final Gates gates = new Gates();
  private int inputBits;

  /** Starts an empty circuit. */
  public CircuitBuilder() {}

  /** Adds an input, and returns its wires. */
  public List<Wire> input(int bits) {
    checkWidth(bits > 0 ? (long) inputBits + bits : bits);
    int first = inputBits;
    inputBits += bits;
    inputWidths.add(bits);
    return IntStream.range(first, inputBits).mapToObj(i -> new Wire(this, ~i)).toList();
  }

  /** Returns a wire of a fixed value. */
  public Wire constant(boolean value) {
    return value ? one : zero;
  }

  /** Returns a XOR b. */
  public Wire xor(Wire a, Wire b) {
    if (isConstant(a) || isConstant(b)) {
      Wire other = isConstant(a) ? own(b) : a;
      return one.equals(isConstant(a) ? a : b) ? not(other) : other;
    }
    return gate(Gates.XOR, a.number, b.number);
  }

  /** Returns a AND b. */
  public Wire and(Wire a, Wire b) {
    if (isConstant(a) || isConstant(b)) {
      Wire other = isConstant(a) ? own(b) : a;
      return one.equals(isConstant(a) ? a : b) ? other : zero;
    }
    return gate(Gates.AND, a.number, b.number);
  }

  /** Returns NOT a. */
  public Wire not(Wire a) {
    return isConstant(a) ? constant(a.equals(zero)) : gate(Gates.NOT, a.number, 0);
  }

  /** Returns the circuit so far, with these wires as its output. */
  public Circuit build(List<Wire> output) {
    checkWidth(inputBits);
    checkWidth(output.size());
    Gates numbered = new Gates();
    for (int gate = 0; gate < gates.count(); gate++) {
      int second = Gates.inputCount(gates.kind(gate)) == 2 ? place(gates.input(gate, 1)) : 0;
      numbered.add(gates.kind(gate), place(gates.input(gate, 0)), second, place(gate));
    }
    for (Wire wire : output) {
      int kind = isConstant(wire) ? Gates.CONSTANT : Gates.COPY;
      numbered.add(
          kind, isConstant(wire) ? wire.number : place(wire.number), 0, place(numbered.count()));
    }
    return new Circuit(inputWidths, output.size(), place(numbered.count()), numbered);
  }

  /** XORs two lists of one length. */
  List<Wire> xor(List<Wire> a, List<Wire> b) {
    return IntStream.range(0, a.size()).mapToObj(i -> xor(a.get(i), b.get(i))).toList();
  }

  /** Returns the low bits of a number, the highest first. */
  List<Wire> constant(long value, int bits) {
    return IntStream.range(0, bits)
        .mapToObj(i -> constant(((value >>> (bits - 1 - i)) & 1) == 1))
        .toList();
  }

  private int place(int number) {
    return number < 0 ? ~number : inputBits + number;
  }

  private Wire gate(int kind, int first, int second) {
    gates.add(kind, first, second, 0);
    return new Wire(this, gates.count() - 1);
  }

  private boolean isConstant(Wire wire) {
    return own(wire).equals(zero) || wire.equals(one);
  }

  private Wire own(Wire wire) {
    if (wire.owner != this) {
      throw new IllegalArgumentException("this wire is another builder's");
    }
    return wire;
  }

  private static void checkWidth(long bits) {
    if (bits < 1 || bits > Circuit.MAX_WIDTH) {
      throw new IllegalArgumentException(
          "the inputs or the output have " + bits + " wires, not from 1 to " + Circuit.MAX_WIDTH);
    }
  }
}
