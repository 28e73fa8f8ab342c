package org.flexipq.mceliece;

import java.security.SecureRandom;
import java.util.Optional;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitMatrix;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;
import org.jspecify.annotations.Nullable;

/**
 * The secret Goppa code: the words c for which the sum of c_j / (X - L_j) is 0 modulo the Goppa
 * polynomial g. The support L is the first n entries of a permutation of the field. Thread-safe
 * until closed.
 */
final class GoppaCode implements AutoCloseable {
  /**
   * The permutations to try before drawing another g. Just under a third of them give a systematic
   * form, but for a rare g none does.
   */
  private static final int PERMUTATIONS_FOR_EACH_G = 32;

  /** A decoded word. Its parts are garbage unless {@code good} is all ones. */
  @SuppressWarnings("ArrayRecordComponent") // Three results, never compared or kept.
  record Decoded(long[] message, long[] errors, int good) implements AutoCloseable {
    @Override
    public void close() {
      Secret.wipe(message, errors);
    }
  }

  final BinaryField field;
  final int[] g;
  final Permutation permutation;
  final SystematicCode systematic;
  private final SlicedDecoder sliced;
  private @Nullable Patterson patterson;

  private GoppaCode(BinaryField field, int[] g, Permutation permutation, BitMatrix r) {
    this.field = field;
    this.g = g;
    this.permutation = permutation;
    systematic = new SystematicCode(r);
    sliced = new SlicedDecoder(field, g, permutation.images(), systematic);
  }

  /**
   * Returns the code, or nothing if it has no systematic form with the redundancy in the first mt
   * positions. The code keeps g and the permutation, and wipes them when it is closed.
   */
  static Optional<GoppaCode> of(BinaryField field, int[] g, Permutation permutation, int n) {
    try (BitMatrix check = checkMatrix(field, g, permutation, n)) {
      return check.divideByTop()
          ? Optional.of(
              new GoppaCode(field, g, permutation, check.rows(check.columns, n - check.columns)))
          : Optional.empty();
    }
  }

  static GoppaCode generate(McElieceParameters set, SecureRandom random, Progress progress) {
    BinaryField field = BinaryField.ofDegree(set.m());
    while (true) {
      int[] g = Irreducibility.draw(field, set.t(), random, progress);
      for (int i = 0; i < PERMUTATIONS_FOR_EACH_G; i++) {
        Permutation permutation = Permutation.random(1 << field.m, random);
        // Only the top square must be invertible, and testing it alone is much cheaper.
        try (BitMatrix top = checkMatrix(field, g, permutation, set.n() - set.k())) {
          if (top.divideByTop()) {
            return of(field, g, permutation, set.n()).orElseThrow();
          }
        }
        permutation.close();
      }
      Secret.wipe(g);
    }
  }

  /**
   * Decodes a word, and wipes it. The result is good if it was a codeword plus exactly t errors.
   */
  Decoded decode(long[] word, McElieceOptions.Decoding decoding) {
    Decoder decoder = decoding == McElieceOptions.Decoding.PATTERSON ? patterson() : sliced;
    long[] errors = decoder.errors(word);
    Bits.add(word, errors);
    long[] rest = systematic.remainder(word);
    int good =
        ConstantTime.equal(Bits.weight(errors), g.length - 1)
            & ConstantTime.equal(Bits.weight(rest), 0);
    Decoded decoded = new Decoded(systematic.message(word), errors, good);
    Secret.wipe(word, rest);
    return decoded;
  }

  @Override
  public synchronized void close() {
    Secret.wipe(g);
    permutation.close();
    sliced.close();
    if (patterson != null) {
      patterson.close();
    }
  }

  private synchronized Patterson patterson() {
    if (patterson == null) {
      patterson = new Patterson(field, g, permutation.images(), systematic.n());
    }
    return patterson;
  }

  /** Returns a row for each of the first positions j: the bits of L_j^i / g(L_j), for i below t. */
  private static BitMatrix checkMatrix(
      BinaryField field, int[] g, Permutation permutation, int count) {
    int t = g.length - 1;
    try (SlicedVector support = SlicedVector.of(field, permutation.images(), count);
        SlicedVector terms = SlicedVector.evaluate(g, support, count);
        BitMatrix check = new BitMatrix(field.m * t, count)) {
      terms.invert();
      for (int i = 0; i < t; i++) {
        for (int block = 0; block < Bits.words(count); block++) {
          for (int bit = 0; bit < field.m; bit++) {
            check.setWord(i * field.m + bit, block, terms.plane(block, bit));
          }
        }
        terms.multiply(support);
      }
      return check.transposed();
    }
  }
}
