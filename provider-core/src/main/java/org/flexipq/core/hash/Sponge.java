package org.flexipq.core.hash;

import java.util.Arrays;
import java.util.Objects;

/**
 * One SHAKE computation (FIPS 202, section 6.2), whose output is read step by step. It absorbs a
 * message in any pieces, and is then squeezed any number of times. The sizes of the pieces do not
 * change the output. Only lengths decide branches and indices. Not thread-safe.
 *
 * <pre>{@code
 * try (Sponge xof = Sponge.shake(HashFunction.SHAKE128).absorb(seed)) {
 *   while (found < n) {
 *     xof.squeeze(block, 0, block.length);
 *     ...
 *   }
 * }
 * }</pre>
 */
public final class Sponge extends AbstractSponge implements AutoCloseable {
  private final long[] state = new long[Keccak.WORDS];
  private final long[] spare = new long[Keccak.WORDS];

  Sponge(int rate, int suffix) {
    super(rate, suffix);
  }

  /**
   * Returns a sponge that has absorbed nothing.
   *
   * @throws IllegalArgumentException if the function is not SHAKE128 or SHAKE256
   */
  public static Sponge shake(HashFunction function) {
    return new Sponge(function.shakeRate(), SHAKE_SUFFIX);
  }

  /** Returns the SHA-3 digest of the parts, one after another (section 6.1), and keeps no copy. */
  public static byte[] sha3(int digestLength, byte[]... parts) {
    return new Sponge(Keccak.STATE_SIZE - 2 * digestLength, SHA3_SUFFIX).hash(digestLength, parts);
  }

  /** Returns the first bytes of SHAKE256 of the parts, one after another, and keeps no copy. */
  public static byte[] shake256(int length, byte[]... parts) {
    return shake(HashFunction.SHAKE256).hash(length, parts);
  }

  /** Returns the bytes of output that one permutation gives: 168 for SHAKE128, 136 for SHAKE256. */
  public int rate() {
    return rate;
  }

  /**
   * Appends bytes to the message.
   *
   * @throws IllegalStateException if the sponge has been squeezed since it was made or reset
   */
  public Sponge absorb(byte[] input) {
    return absorb(input, 0, input.length);
  }

  /**
   * Appends a range of bytes to the message.
   *
   * @throws IllegalStateException if the sponge has been squeezed since it was made or reset
   */
  public Sponge absorb(byte[] input, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, input.length);
    requireAbsorbing();
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      int first = position / Long.BYTES;
      if (part == Long.BYTES) {
        int words = wholeWords(length - done);
        for (int i = 0; i < words; i++) {
          state[first + i] ^= Words.getLongLe(input, offset + done + Long.BYTES * i);
        }
        part = Long.BYTES * words;
      } else {
        state[first] ^= Words.getPartialLongLe(input, offset + done, part) << (8 * position);
      }
      position += part;
    }
    return this;
  }

  /** Returns the next bytes of the output. The first squeeze ends the message. */
  public byte[] squeeze(int length) {
    byte[] output = new byte[length];
    squeeze(output, 0, length);
    return output;
  }

  /** Writes the next bytes of the output. The first squeeze ends the message. */
  public void squeeze(byte[] output, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, output.length);
    startSqueezing();
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      int first = position / Long.BYTES;
      if (part == Long.BYTES) {
        int words = wholeWords(length - done);
        for (int i = 0; i < words; i++) {
          Words.putLongLe(output, offset + done + Long.BYTES * i, state[first + i]);
        }
        part = Long.BYTES * words;
      } else {
        Words.putPartialLongLe(output, offset + done, part, state[first] >>> (8 * position));
      }
      position += part;
    }
  }

  /** Returns an independent sponge in the same state, which must be wiped by itself. */
  public Sponge copy() {
    Sponge copy = new Sponge(rate, suffix);
    System.arraycopy(state, 0, copy.state, 0, state.length);
    copy.position = position;
    copy.squeezing = squeezing;
    return copy;
  }

  /** Wipes the state, and starts a new message. */
  public Sponge reset() {
    Arrays.fill(state, 0);
    Arrays.fill(spare, 0);
    rewind();
    return this;
  }

  /** Wipes the state, as {@link #reset} does. */
  @Override
  public void close() {
    reset();
  }

  @Override
  void xorIntoWord(int index, long bits) {
    state[index] ^= bits;
  }

  @Override
  void permute() {
    Keccak.permute(state, spare);
  }

  private byte[] hash(int length, byte[][] parts) {
    for (byte[] part : parts) {
      absorb(part);
    }
    byte[] output = squeeze(length);
    reset();
    return output;
  }

  /** Returns how many whole words of the wanted bytes fit in the rest of the block. */
  private int wholeWords(int wanted) {
    return Math.min(wanted, rate - position) / Long.BYTES;
  }
}
