package org.flexipq.zk;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;

/**
 * Simulates the parties of ZKB++ for up to 64 repetitions at once. Each repetition has a
 * <i>lane</i>, which is one bit of every word. A prover runs all three parties. A verifier runs the
 * two that a repetition's challenge opens, and those differ from lane to lane. So shares are kept
 * by <i>seat</i>: for a challenge e, seat s holds party (e + s) mod 3, and for the prover, party s.
 *
 * <p>Each AND gate takes a bit from every party's random tape, and adds one to its transcript.
 * Those are bit-sliced a <i>window</i> of gates at a time, so that the sliced form stays small.
 */
final class MpcSimulation implements Parties {
  private static final int SMALLEST_WINDOW = 256;

  private final Claim claim;
  private final ViewHashes hashes;

  /** The view in seat s and lane l is at s * lanes + l. */
  private final View[] views;

  private final int lanes;
  private final int seats;

  /** For seats 0 and 1, the lanes in which that seat holds party 0. Only party 0 adds constants. */
  private final long[] leading = new long[2];

  /**
   * A part of each tape: the last bytes read before this window, as many as an input has, and then
   * the window's bytes. See {@link #refill}.
   */
  private final byte[][] tapes;

  private final byte[][] transcripts;
  private final int window;
  private final long[] random;
  private final long[] products;

  /** The AND gates before the window. */
  private int done;

  /** The AND gates in the window. */
  private int held;

  /** The next gate's index in {@link #random} and {@link #products}. */
  private int at;

  /** Starts the tapes. Parties 0 and 1 take their input shares from the start of theirs. */
  private MpcSimulation(Claim claim, ViewHashes hashes, View[] views, int lanes) {
    this.claim = claim;
    this.hashes = hashes;
    this.views = views;
    this.lanes = lanes;
    seats = views.length / lanes;
    int inputSize = claim.inputSize();
    window = Math.min(claim.transcriptSize(), Math.max(SMALLEST_WINDOW, inputSize / 8 * 8));
    random = new long[SHARES * 8 * window];
    products = new long[random.length];
    tapes = new byte[views.length][];
    transcripts = new byte[views.length][];
    Arrays.setAll(tapes, row -> new byte[inputSize + window]);
    hashes.startTapes(views).squeeze(tapes, 0, inputSize);
    for (int row = 0; row < views.length; row++) {
      View view = views[row];
      if (view.party != 2 && view.input.length == 0) {
        view.input =
            BitStrings.truncate(
                Arrays.copyOf(tapes[row], inputSize), claim.computation().secretBits());
      }
      if (view.transcript.length == 0) {
        view.transcript = new byte[claim.transcriptSize()];
      }
      transcripts[row] = view.transcript;
      if (view.party == 0 && row < 2 * lanes) {
        leading[row / lanes] |= 1L << (row % lanes);
      }
    }
  }

  /** Returns the view in a seat of a repetition. */
  interface Seating {
    View of(int repetition, int seat);
  }

  /**
   * Fills in the views' transcripts, outputs and commitments. Each view must have its seed. A
   * verifier's view in seat 1 must also have its transcript, which cannot be recomputed.
   *
   * @param before called for each repetition once parties 0 and 1 have their inputs, to set party
   *     2's
   * @param after called for each repetition once it is complete
   */
  static void run(
      Claim claim, byte[] salt, int seats, Seating seating, IntConsumer before, IntConsumer after) {
    int total = claim.system().repetitions;
    try (ViewHashes hashes = new ViewHashes(claim, salt)) {
      for (int first = 0, groups = Bits.words(total); groups > 0; groups--) {
        int lanes = (total - first) / groups;
        View[] views = new View[seats * lanes];
        for (int row = 0; row < views.length; row++) {
          views[row] = seating.of(first + row % lanes, row / lanes);
        }
        MpcSimulation simulation = new MpcSimulation(claim, hashes, views, lanes);
        IntStream.range(first, first + lanes).forEach(before);
        simulation.evaluate();
        hashes.commit(views);
        IntStream.range(first, first + lanes).forEach(after);
        first += lanes;
      }
    }
  }

  @Override
  public boolean knowAllShares() {
    return seats == SHARES;
  }

  @Override
  public void addConstant(long[] wires, int word, long value) {
    wires[word] ^= value & leading[0];
    wires[word + 1] ^= value & leading[1];
  }

  @Override
  public void and(long[] wires, int a, int b, int out) {
    if (at == SHARES * held) {
      flush();
      refill();
    }
    int gate = at;
    at += SHARES;
    products[gate] = share(wires, a, b, gate, 0, 1);
    if (seats == SHARES) {
      products[gate + 1] = share(wires, a, b, gate, 1, 2);
      products[gate + 2] = share(wires, a, b, gate, 2, 0);
    }
    wires[out] = products[gate];
    wires[out + 1] = products[gate + 1];
    wires[out + 2] = products[gate + 2];
  }

  /**
   * Returns party i's share of a AND b: a_i b_i + a_j b_i + a_i b_j + r_i + r_j, where j is the
   * next party, and r are the bits of their tapes.
   */
  private long share(long[] wires, int a, int b, int gate, int own, int next) {
    return ((wires[a + own] ^ wires[a + next]) & wires[b + own])
        ^ (wires[a + own] & wires[b + next])
        ^ random[gate + own]
        ^ random[gate + next];
  }

  private void evaluate() {
    Computation computation = claim.computation();
    byte[][] inputs = Stream.of(views).map(view -> view.input).toArray(byte[][]::new);
    long[] secret = new long[SHARES * computation.secretBits()];
    for (int seat = 0; seat < seats; seat++) {
      BitStrings.slice(inputs, row -> 0, lanes, seat, computation.secretBits(), secret);
    }
    long[] result = computation.evaluate(this, secret, claim.publicInput());
    flush();
    byte[][] outputs = new byte[views.length][];
    for (int row = 0; row < views.length; row++) {
      outputs[row] = new byte[claim.output().length];
      views[row].output = outputs[row];
    }
    for (int seat = 0; seat < seats; seat++) {
      BitStrings.unslice(result, computation.outputBits(), seat, lanes, outputs, 0);
    }
    Secret.wipe(secret, random, products);
    Secret.wipe(tapes);
  }

  /**
   * Slices the next window. Party 2 takes no input share from its tape, so it reads that many bytes
   * behind the other parties.
   */
  private void refill() {
    int inputSize = claim.inputSize();
    done += held;
    held = Math.min(8 * window, claim.computation().andGates() - done);
    at = 0;
    for (int row = 0; done > 0 && row < tapes.length; row++) {
      System.arraycopy(tapes[row], window, tapes[row], 0, inputSize);
    }
    hashes.tapes().squeeze(tapes, inputSize, BitStrings.size(held));
    for (int seat = 0; seat < seats; seat++) {
      BitStrings.slice(
          tapes, row -> views[row].party == 2 ? 0 : inputSize, lanes, seat, held, random);
    }
    if (seats < SHARES) {
      BitStrings.slice(transcripts, row -> done / 8, lanes, 1, held, products);
    }
  }

  private void flush() {
    for (int seat = 0; seat < (seats == SHARES ? SHARES : 1); seat++) {
      BitStrings.unslice(products, held, seat, lanes, transcripts, done / 8);
    }
  }
}
