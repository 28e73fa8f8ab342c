package org.flexipq.zk.code;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Passes;
import org.flexipq.core.hash.Sponges;
import org.flexipq.core.math.Bits;

/**
 * All the hashing of the code-based protocols. Each hash starts with its purpose, the salt and a
 * number, such as the round's, so that no two uses share an input. Not thread-safe.
 */
final class RandomOracle {
  /** The first byte of an input is the position in this list, which therefore never changes. */
  enum Use {
    KEY,
    MATRIX,
    MESSAGE,
    CONTEXT,
    RANDOMNESS,
    THETA,
    SEEDS,
    SORT_KEYS,
    SCALES,
    MASK,
    FIRST_COMMITMENT,
    SECOND_COMMITMENT,
    THIRD_COMMITMENT,
    FIRST_DIGEST,
    SECOND_DIGEST,
    CHALLENGES
  }

  /** Fewer rounds are hashed one by one, which saves allocating the arrays of {@link Sponges}. */
  private static final int FEWEST_FOR_SPONGES = 32;

  final CodeParameters set;
  private final byte[] salt;

  /** The salt is empty for hashes that come before a run has drawn one, such as those of keys. */
  RandomOracle(CodeParameters set, byte[] salt) {
    this.set = set;
    this.salt = salt;
  }

  /** Returns the set's hash, with no prefix. */
  static MessageDigest plain(CodeParameters set) {
    return set.usesRfsb ? new Rfsb() : shake(set).newDigest(set.digestSize);
  }

  byte[] digest(Use use, int number, byte[]... parts) {
    return expand(use, number, set.digestSize, parts);
  }

  byte[] expand(Use use, int number, int length, byte[]... parts) {
    MessageDigest hash = set.usesRfsb ? new Rfsb() : shake(set).newDigest(length);
    hash.update(prefix(use, number));
    for (byte[] part : parts) {
      hash.update(part);
    }
    return set.usesRfsb ? stretch(hash, length) : hash.digest();
  }

  /** Returns a uniform vector of so many elements. */
  long[] vector(Use use, int number, int elements, byte[] seed) {
    return toVector(expand(use, number, set.size(elements), seed), elements);
  }

  /** Reads a vector of so many elements from the bytes, and wipes them. */
  long[] toVector(byte[] bytes, int elements) {
    long[] vector = Bits.fromBytes(bytes, 0, bytes.length, elements * set.width);
    Secret.wipe(bytes);
    return vector;
  }

  /** Returns four bytes for each position, from each seed. These are most of the hashing. */
  byte[][] sortKeys(int[] rounds, byte[][] seeds) {
    return each(Use.SORT_KEYS, rounds, Integer.BYTES * set.n, i -> seeds[i].clone());
  }

  /** Hashes an input for each of the rounds, all of one length, and wipes the inputs. */
  byte[][] each(Use use, int[] rounds, int length, IntFunction<byte[]> input) {
    byte[][] inputs = new byte[rounds.length][];
    Arrays.setAll(inputs, input);
    byte[][] outputs = new byte[rounds.length][];
    if (set.usesRfsb || rounds.length < FEWEST_FOR_SPONGES) {
      Arrays.setAll(outputs, i -> expand(use, rounds[i], length, inputs[i]));
    } else {
      expandTogether(use, rounds, length, inputs, outputs);
    }
    Secret.wipe(inputs);
    return outputs;
  }

  private void expandTogether(
      Use use, int[] rounds, int length, byte[][] inputs, byte[][] outputs) {
    try (Sponges sponges = new Sponges(shake(set))) {
      for (int first = 0, count; first < rounds.length; first += count) {
        count = Passes.nextSize(rounds.length - first, Sponges.CAPACITY);
        byte[][] prefixes =
            Arrays.stream(rounds, first, first + count)
                .mapToObj(round -> prefix(use, round))
                .toArray(byte[][]::new);
        sponges.start(count).absorb(prefixes, prefixes[0].length);
        sponges.absorb(Arrays.copyOfRange(inputs, first, first + count), inputs[0].length);
        System.arraycopy(sponges.squeeze(length), 0, outputs, first, count);
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // It is the format.
  private byte[] prefix(Use use, int number) {
    return ByteBuffer.allocate(1 + salt.length + Integer.BYTES)
        .put((byte) use.ordinal())
        .put(salt)
        .putInt(number)
        .array();
  }

  private static HashFunction shake(CodeParameters set) {
    return set.seedSize <= 16 ? HashFunction.SHAKE128 : HashFunction.SHAKE256;
  }

  /**
   * Gives RFSB an output of any length. A short output is the start of the digest d. A longer one
   * is H(d || 0), H(d || 1) and so on.
   */
  private static byte[] stretch(MessageDigest hash, int length) {
    byte[] first = hash.digest();
    byte[] out = Arrays.copyOf(first, length);
    for (int at = 0; length > first.length && at < length; at += first.length) {
      hash.update(first);
      byte[] block =
          hash.digest(ByteBuffer.allocate(Integer.BYTES).putInt(at / first.length).array());
      System.arraycopy(block, 0, out, at, Math.min(block.length, length - at));
      Secret.wipe(block);
    }
    Secret.wipe(first);
    return out;
  }
}
