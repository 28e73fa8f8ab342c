package org.flexipq.zk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.flexipq.zk.CircuitBuilder.Wire;

/**
 * Builds the circuit of AES-128 (FIPS 197). A byte is 8 wires, the highest first. Signatures hash
 * the list of gates, so its order must never change.
 */
final class AesCircuit {
  private final CircuitBuilder gates = new CircuitBuilder();
  private final AesSbox sbox = new AesSbox();

  private AesCircuit() {}

  static Circuit build() {
    return new AesCircuit().encrypt();
  }

  private Circuit encrypt() {
    List<List<Wire>> key = bytes(gates.input(128));
    List<List<Wire>> state = add(bytes(gates.input(128)), key);
    for (int round = 1, constant = 1; round <= 10; round++, constant = AesSbox.times(constant, 2)) {
      List<List<Wire>> before = state;
      List<List<Wire>> shifted = each(i -> sbox.apply(gates, before.get((i + 4 * (i % 4)) % 16)));
      key = nextKey(key, constant);
      state =
          add(
              round < 10
                  ? each(i -> mixed(shifted.subList(i / 4 * 4, i / 4 * 4 + 4), i % 4))
                  : shifted,
              key);
    }
    return gates.build(state.stream().flatMap(List::stream).toList());
  }

  private List<List<Wire>> nextKey(List<List<Wire>> key, int constant) {
    List<List<Wire>> next = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      List<Wire> other = i < 4 ? sbox.apply(gates, key.get(12 + (i + 1) % 4)) : next.get(i - 4);
      next.add(
          gates.xor(
              gates.xor(key.get(i), other), gates.constant(i == 0 ? constant : 0, Byte.SIZE)));
    }
    return next;
  }

  /** Returns one byte of MixColumns: 2a + 3b + c + d, where a is the column's byte in this row. */
  private List<Wire> mixed(List<List<Wire>> column, int row) {
    List<Wire> b = column.get((row + 1) % 4);
    List<Wire> doubled = new ArrayList<>(gates.xor(column.get(row), b));
    Collections.rotate(doubled, -1);
    // The rotation moved the top bit to x^0. As x^8 = x^4 + x^3 + x + 1, add it at the others too.
    for (int i : new int[] {3, 4, 6}) {
      doubled.set(i, gates.xor(doubled.get(i), doubled.get(7)));
    }
    return gates.xor(
        gates.xor(doubled, b), gates.xor(column.get((row + 2) % 4), column.get((row + 3) % 4)));
  }

  private List<List<Wire>> add(List<List<Wire>> a, List<List<Wire>> b) {
    return each(i -> gates.xor(a.get(i), b.get(i)));
  }

  private static List<List<Wire>> bytes(List<Wire> block) {
    return each(i -> block.subList(8 * i, 8 * i + 8));
  }

  private static List<List<Wire>> each(IntFunction<List<Wire>> place) {
    return IntStream.range(0, 16).mapToObj(place).toList();
  }
}
