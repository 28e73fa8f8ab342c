package org.flexipq.zk;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;

/**
 * Runs up to 64 repetitions, one in each bit of a word: three parties of each for a prover, and two
 * neighbours for a verifier. Tapes and transcripts pass through a window, so they are never sliced
 * whole.
 */
final class MpcSimulation implements Parties {
  private static final int SMALLEST_WINDOW = 256;

  private final Claim claim;
  private final ViewHashes hashes;

  /** All first parties' views, then all second ones', and so on. */
  private final View[] views;

  private final int lanes;
  private final int seats;

  /** For the first two seats, the lanes in which party 0 sits there. It alone adds constants. */
  private final long[] leading = new long[2];

  /** The bytes of a tape that were read last, as many as in an input, and then the window's. */
  private final byte[][] tapes;

  private final byte[][] transcripts;
  private final int window;
  private final long[] random;
  private final long[] products;

  /** The gates before the window, those in it, and the word of the next one. */
  private int done;

  private int held;
  private int at;

  /**
   * Starts the tapes, and takes from them each input share that a view lacks, but for party 2's.
   */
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
   * Fills in the views' transcripts, outputs and commitments. They need their seeds; and a
   * verifier's, the second seat's transcript.
   *
   * @param before gives party 2 its input, once the others have theirs
   * @param after is told each repetition that is complete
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

  /** Party 2's tape holds no input, so it lags behind the others by that many bytes. */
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
