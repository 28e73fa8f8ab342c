package org.flexipq.zk;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.Gf256;
import org.flexipq.zk.CircuitBuilder.Wire;

/**
 * Derives a circuit of 32 AND gates for AES's S-box. The inverse of x is x^16 / x^17, and x^17 is
 * in the subfield GF(16). So it takes three products there, of 9 gates each, and an inverse, of 5.
 *
 * <p>This class chooses only the AND gates. A <i>signal</i> is the constant 1, a bit of x, or the
 * output of an AND gate, and is known by its truth table over the 256 values of x. Gaussian
 * elimination on those tables finds which signals to XOR for each gate's inputs, and for the
 * output.
 */
final class AesSbox {
  /**
   * An AND gate. Each input is an XOR of earlier signals, given as a set with a bit for each
   * signal.
   */
  private record Product(long left, long right) {}

  /** An echelon basis of the signals' truth tables, each under its bit length. */
  private final Map<Integer, BigInteger> pivots = new HashMap<>();

  /** For each pivot, the set of signals whose XOR it is. */
  private final Map<Integer, Long> pivotSums = new HashMap<>();

  private final List<Product> products = new ArrayList<>();
  private final long[] outputs = new long[Byte.SIZE];

  AesSbox() {
    addSignal(table(x -> 1));
    IntStream.range(0, 8).forEach(i -> addSignal(table(x -> x >> (7 - i))));
    // Two coordinates of x over GF(16).
    IntUnaryOperator a = x -> x ^ power(x, 16);
    IntUnaryOperator b = x -> a.applyAsInt(times(x, 2));
    IntUnaryOperator norm = x -> power(x, 17);
    IntUnaryOperator inverseNorm = x -> power(x, 255 - 17);
    multiply(a, b);
    invert(forms(norm), forms(inverseNorm));
    multiply(a, inverseNorm);
    multiply(b, inverseNorm);
    Arrays.setAll(outputs, i -> sumFor(table(x -> substitute(x) >> (7 - i))));
  }

  List<Wire> apply(CircuitBuilder gates, List<Wire> input) {
    List<Wire> signals = new ArrayList<>(input);
    signals.add(0, gates.constant(true));
    Map<Long, Wire> known = new HashMap<>(Map.of(0L, gates.constant(false)));
    for (Product product : products) {
      signals.add(
          gates.and(
              sum(gates, signals, known, product.left), sum(gates, signals, known, product.right)));
    }
    return LongStream.of(outputs).mapToObj(terms -> sum(gates, signals, known, terms)).toList();
  }

  static int times(int a, int b) {
    return (int) Gf256.multiply(a, b);
  }

  private static Wire sum(
      CircuitBuilder gates, List<Wire> signals, Map<Long, Wire> known, long terms) {
    Wire sum = known.get(terms);
    if (sum == null) {
      Wire rest = sum(gates, signals, known, terms & (terms - 1));
      sum = gates.xor(rest, signals.get(Long.numberOfTrailingZeros(terms)));
      known.put(terms, sum);
    }
    return sum;
  }

  /**
   * Adds the nine AND gates of a product in GF(16), by Karatsuba's method on two levels. Each bit
   * of the product is an XOR of their outputs.
   */
  private void multiply(IntUnaryOperator first, IntUnaryOperator second) {
    List<BigInteger> left = forms(first);
    List<BigInteger> right = forms(second);
    IntStream.range(0, left.size()).forEach(i -> and(left.get(i), right.get(i)));
  }

  /**
   * Returns nine linear forms of y: the traces of c y to GF(2), for each c in three cosets of
   * GF(4)* in GF(16)*.
   */
  private static List<BigInteger> forms(IntUnaryOperator y) {
    int[] values = IntStream.range(0, 256).map(y).toArray();
    return IntStream.of(0, 5, 10, 1, 6, 11, 2, 7, 12)
        .map(exponent -> power(3, 17 * exponent))
        .mapToObj(
            c ->
                table(
                    x ->
                        IntStream.of(1, 2, 4, 8)
                            .map(e -> power(times(c, values[x]), e))
                            .reduce(0, (s, t) -> s ^ t)))
        .toList();
  }

  /**
   * Adds the five AND gates of an inversion in GF(16). It searches for a first gate after which
   * each of four more gives another bit of the inverse.
   */
  private void invert(List<BigInteger> given, List<BigInteger> wanted) {
    Set<BigInteger> linear = span(span(Set.of(BigInteger.ZERO), List.of(table(x -> 1))), given);
    for (BigInteger left : linear) {
      for (BigInteger right : linear) {
        List<BigInteger> factors = new ArrayList<>(List.of(left, right));
        Set<BigInteger> reached = span(linear, List.of(left.and(right)));
        Set<BigInteger> goal = span(reached, wanted);
        while (reached.size() < goal.size() && addStep(reached, goal, factors)) {
          reached =
              span(
                  reached,
                  List.of(factors.get(factors.size() - 2).and(factors.get(factors.size() - 1))));
        }
        if (reached.size() == goal.size()) {
          IntStream.range(0, factors.size() / 2)
              .forEach(i -> and(factors.get(2 * i), factors.get(2 * i + 1)));
          return;
        }
      }
    }
    throw new AssertionError("GF(16) has such an inversion");
  }

  private static boolean addStep(
      Set<BigInteger> reached, Set<BigInteger> goal, List<BigInteger> factors) {
    for (BigInteger left : reached) {
      for (BigInteger right : reached) {
        if (goal.contains(left.and(right)) && !reached.contains(left.and(right))) {
          return factors.addAll(List.of(left, right));
        }
      }
    }
    return false;
  }

  private static Set<BigInteger> span(Set<BigInteger> space, List<BigInteger> more) {
    Set<BigInteger> span = new TreeSet<>(space);
    for (BigInteger vector : more) {
      span.addAll(span.stream().map(vector::xor).toList());
    }
    return span;
  }

  private void and(BigInteger left, BigInteger right) {
    products.add(new Product(sumFor(left), sumFor(right)));
    addSignal(left.and(right));
  }

  /**
   * Adds a signal to the basis. The signals are linearly independent, so each gives a new pivot.
   */
  private void addSignal(BigInteger table) {
    BigInteger rest = table;
    long sum = 1L << pivots.size();
    for (BigInteger pivot; (pivot = pivots.get(rest.bitLength())) != null; rest = rest.xor(pivot)) {
      sum ^= requireNonNull(pivotSums.get(rest.bitLength()));
    }
    pivots.put(rest.bitLength(), rest);
    pivotSums.put(rest.bitLength(), sum);
  }

  private long sumFor(BigInteger table) {
    long sum = 0;
    for (BigInteger rest = table;
        rest.signum() != 0;
        rest = rest.xor(pivots.get(rest.bitLength()))) {
      sum ^= requireNonNull(pivotSums.get(rest.bitLength()), "a signal is not in the span");
    }
    return sum;
  }

  /** Returns the truth table of the function's lowest bit. */
  private static BigInteger table(IntUnaryOperator function) {
    return new BigInteger(
        1, BitOrder.MSB_FIRST.pack(IntStream.range(0, 256).map(function).toArray(), 1));
  }

  /** FIPS 197, section 5.1.1. */
  private static int substitute(int x) {
    int inverse = power(x, 254);
    int spread = inverse ^ (inverse << 1) ^ (inverse << 2) ^ (inverse << 3) ^ (inverse << 4);
    return spread ^ (spread >> 8) ^ 0x63;
  }

  private static int power(int x, int exponent) {
    return exponent == 0 ? 1 : times(exponent % 2 == 0 ? 1 : x, power(times(x, x), exponent / 2));
  }
}
