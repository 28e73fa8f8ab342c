package org.flexipq.zk;

import java.util.Arrays;

/**
 * A list of gates in the order of evaluation, with four numbers for each: its kind, two inputs and
 * an output.
 */
final class Gates {
  static final int XOR = 0;
  static final int AND = 1;
  static final int NOT = 2;
  static final int COPY = 3;

  /** A gate that outputs a constant. Its first input is that value, 0 or 1, and not a wire. */
  static final int CONSTANT = 4;

  /** The limit on gates, which keeps the largest proof small enough for one array. */
  static final int MAX_COUNT = 1 << 24;

  private byte[] kinds = new byte[16];
  private int[] wires = new int[3 * 16];
  private int count;
  private int ands;

  static int inputCount(int kind) {
    return kind <= AND ? 2 : kind == CONSTANT ? 0 : 1;
  }

  /** Appends a gate. Pass 0 for an input that its kind does not have. */
  void add(int kind, int first, int second, int output) {
    if (count == MAX_COUNT) {
      throw new IllegalStateException("there are more gates than the limit of " + MAX_COUNT);
    }
    if (count == kinds.length) {
      resize(2 * count);
    }
    wires[3 * count] = first;
    wires[3 * count + 1] = second;
    wires[3 * count + 2] = output;
    kinds[count++] = (byte) kind;
    ands += kind == AND ? 1 : 0;
  }

  void trim() {
    resize(count);
  }

  int count() {
    return count;
  }

  int ands() {
    return ands;
  }

  int kind(int gate) {
    return kinds[gate];
  }

  int input(int gate, int which) {
    return wires[3 * gate + which];
  }

  int output(int gate) {
    return wires[3 * gate + 2];
  }

  private void resize(int capacity) {
    kinds = Arrays.copyOf(kinds, capacity);
    wires = Arrays.copyOf(wires, 3 * capacity);
  }
}
