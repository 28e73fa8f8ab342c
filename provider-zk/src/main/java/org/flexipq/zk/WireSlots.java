package org.flexipq.zk;

import java.util.Arrays;

/**
 * Assigns each wire a slot in the array on which a circuit is evaluated. A slot is reused once its
 * wire has been read for the last time, which keeps that array small.
 */
final class WireSlots {
  private final int[] slots;
  private int count;

  /**
   * Assigns the slots. Input wire i gets slot i, and the slots of output wires are never reused.
   */
  WireSlots(Gates gates, int wires, int inputBits, int outputBits) {
    int[] lastReader = new int[wires];
    for (int gate = 0; gate < gates.count(); gate++) {
      for (int i = 0; i < Gates.inputCount(gates.kind(gate)); i++) {
        lastReader[gates.input(gate, i)] = gate;
      }
    }
    Arrays.fill(lastReader, wires - outputBits, wires, Integer.MAX_VALUE);
    slots = new int[wires];
    Arrays.setAll(slots, wire -> wire);
    count = inputBits;
    int[] free = new int[wires];
    int spare = 0;
    for (int gate = 0; gate < gates.count(); gate++) {
      slots[gates.output(gate)] = spare > 0 ? free[--spare] : count++;
      int inputs = Gates.inputCount(gates.kind(gate));
      for (int i = 0; i <= inputs; i++) {
        int wire = i < inputs ? gates.input(gate, i) : gates.output(gate);
        if (0 <= lastReader[wire] && lastReader[wire] <= gate) {
          lastReader[wire] = -1;
          free[spare++] = slots[wire];
        }
      }
    }
  }

  /** Returns the words that all slots take. */
  int words() {
    return Parties.SHARES * count;
  }

  /** Returns the first word of a wire's slot. */
  int wordOf(int wire) {
    return Parties.SHARES * slots[wire];
  }
}
