package org.flexipq.zk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.flexipq.core.hash.PrimeRoots;
import org.flexipq.zk.CircuitBuilder.Wire;

/**
 * Builds the circuit of SHA-256 (FIPS 180-4, sections 5.1.1 and 6.2). A word is 32 wires, the
 * highest first. Signatures hash the list of gates, so its order must never change.
 */
final class Sha256Circuit {
  private static final int WORD = Integer.SIZE;
  private static final int BLOCK = 16 * WORD;

  private final CircuitBuilder gates = new CircuitBuilder();
  private final long[] k = PrimeRoots.fractions(64, 3);

  private Sha256Circuit() {}

  static Circuit build(int messageSize) {
    return new Sha256Circuit().hash(Byte.SIZE * messageSize);
  }

  private Circuit hash(int bits) {
    List<Wire> padded = new ArrayList<>(gates.input(bits));
    padded.add(gates.constant(true));
    padded.addAll(
        Collections.nCopies(
            Math.floorMod(-Long.SIZE - padded.size(), BLOCK), gates.constant(false)));
    padded.addAll(gates.constant(bits, Long.SIZE));
    List<List<Wire>> state =
        LongStream.of(PrimeRoots.fractions(8, 2)).mapToObj(this::topWord).toList();
    for (int at = 0; at < padded.size(); at += BLOCK) {
      state = compress(state, padded.subList(at, at + BLOCK));
    }
    return gates.build(state.stream().flatMap(List::stream).toList());
  }

  private List<List<Wire>> compress(List<List<Wire>> state, List<Wire> block) {
    List<List<Wire>> w = new ArrayList<>();
    List<List<Wire>> v = new ArrayList<>(state);
    for (int t = 0; t < 64; t++) {
      w.add(
          t < 16
              ? block.subList(WORD * t, WORD * (t + 1))
              : add(
                  add(mix(w.get(t - 2), 17, 19, -10), w.get(t - 7)),
                  add(mix(w.get(t - 15), 7, 18, -3), w.get(t - 16))));
      List<Wire> choice = gates.xor(v.get(6), and(v.get(4), gates.xor(v.get(5), v.get(6))));
      List<Wire> majority =
          gates.xor(v.get(1), and(gates.xor(v.get(0), v.get(1)), gates.xor(v.get(2), v.get(1))));
      List<Wire> first =
          add(
              add(add(topWord(k[t]), w.get(t)), v.remove(7)),
              add(mix(v.get(4), 6, 11, 25), choice));
      v.set(3, add(v.get(3), first));
      v.add(0, add(first, add(mix(v.get(0), 2, 13, 22), majority)));
    }
    return IntStream.range(0, 8).mapToObj(i -> add(state.get(i), v.get(i))).toList();
  }

  /** XORs rotations to the right. A negative distance stands for a shift. */
  private List<Wire> mix(List<Wire> x, int... distances) {
    List<Wire> sum = gates.constant(0, WORD);
    for (int distance : distances) {
      List<Wire> moved = new ArrayList<>(x);
      Collections.rotate(moved, Math.abs(distance));
      Collections.fill(moved.subList(0, Math.max(0, -distance)), gates.constant(false));
      sum = gates.xor(sum, moved);
    }
    return sum;
  }

  /** Adds modulo 2^32. Each carry is a majority of three bits, which takes one AND gate. */
  private List<Wire> add(List<Wire> a, List<Wire> b) {
    Wire[] sum = new Wire[WORD];
    Wire carry = gates.constant(false);
    for (int i = WORD - 1; i >= 0; i--) {
      Wire partial = gates.xor(a.get(i), carry);
      sum[i] = gates.xor(partial, b.get(i));
      if (i > 0) {
        carry = gates.xor(carry, gates.and(partial, gates.xor(b.get(i), carry)));
      }
    }
    return List.of(sum);
  }

  private List<Wire> and(List<Wire> a, List<Wire> b) {
    return IntStream.range(0, WORD).mapToObj(i -> gates.and(a.get(i), b.get(i))).toList();
  }

  private List<Wire> topWord(long fraction) {
    return gates.constant(fraction >>> WORD, WORD);
  }
}
