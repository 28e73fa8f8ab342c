package org.flexipq.core.hash;

import java.util.Arrays;
import java.util.Objects;
import org.flexipq.api.internal.Secret;

/**
 * Many SHAKE computations in step: all absorb, and then give, the same numbers of bytes. Absorbing
 * after a squeeze throws {@link IllegalStateException}. Not thread-safe.
 *
 * <p>The states are always stored in {@link KeccakLanes}, so bytes move in and out one word of all
 * the states at a time. Where {@link EngineChoice} is against lanes, each state is copied out,
 * permuted alone, and copied back.
 */
public final class Sponges extends AbstractSponge implements AutoCloseable {
  /** The most computations at once. {@link Passes} splits a larger job. */
  public static final int CAPACITY = KeccakLanes.CAPACITY;

  private final KeccakLanes lanes;
  private final long[] oneState = new long[Keccak.WORDS];
  private final long[] spare = new long[Keccak.WORDS];
  private final EngineChoice choice;
  private final int capacity;
  private int count;

  /**
   * Makes room for {@link #CAPACITY} computations.
   *
   * @throws IllegalArgumentException if the function is not SHAKE128 or SHAKE256
   */
  public Sponges(HashFunction function) {
    this(function, new EngineChoice(function), CAPACITY);
  }

  Sponges(HashFunction function, EngineChoice choice, int capacity) {
    super(function.shakeRate(), SHAKE_SUFFIX);
    this.choice = choice;
    this.capacity = capacity;
    lanes = new KeccakLanes(choice, capacity);
  }

  /** Drops the computations so far, and starts this many empty messages. */
  public Sponges start(int messages) {
    Objects.checkIndex(messages, capacity + 1);
    lanes.clear(messages);
    count = messages;
    rewind();
    return this;
  }

  /** Appends the same bytes to every message. */
  public Sponges absorb(byte[] shared) {
    requireAbsorbing();
    for (int done = 0, part; done < shared.length; done += part) {
      part = nextPart(shared.length - done);
      long bits = Words.getPartialLongLe(shared, done, part);
      xorIntoWord(position / Long.BYTES, bits << (8 * position));
      position += part;
    }
    return this;
  }

  /** Appends the first {@code length} bytes of {@code inputs[i]} to message i. */
  public Sponges absorb(byte[][] inputs, int length) {
    requireAbsorbing();
    for (int i = 0; i < count; i++) {
      Objects.checkFromIndexSize(0, length, inputs[i].length);
    }
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      long[] word = lanes.word(position / Long.BYTES);
      if (part == Long.BYTES) {
        for (int i = 0; i < count; i++) {
          word[i] ^= Words.getLongLe(inputs[i], done);
        }
      } else {
        for (int i = 0; i < count; i++) {
          word[i] ^= Words.getPartialLongLe(inputs[i], done, part) << (8 * position);
        }
      }
      position += part;
    }
    return this;
  }

  /** Appends the {@code length} bytes at {@code offset + i * length} to message i. */
  void absorbAdjacent(byte[] inputs, int offset, int length) {
    requireAbsorbing();
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      gather(inputs, offset + done, length, part);
      position += part;
    }
  }

  /** Appends the first {@code length} bytes that lane i has in a {@link WordTables table}. */
  public Sponges absorbWords(long[][] table, int length) {
    requireAbsorbing();
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(Math.min(length - done, Long.BYTES - done % Long.BYTES));
      long[] from = table[done / Long.BYTES];
      long[] word = lanes.word(position / Long.BYTES);
      if (part == Long.BYTES) {
        xor(from, word, count);
      } else {
        xorPart(from, 8 * done, -1L >>> (Long.SIZE - 8 * part), word, 8 * position, count);
      }
      position += part;
    }
    return this;
  }

  /**
   * Fills a {@link WordTables table} with the next words of each output.
   *
   * @throws IllegalStateException if an earlier squeeze has ended inside a word
   */
  public void squeezeWords(long[][] table) {
    startSqueezing();
    for (long[] word : table) {
      if (nextPart(Long.BYTES) != Long.BYTES) {
        throw new IllegalStateException("the output has been read up to the middle of a word");
      }
      System.arraycopy(lanes.word(position / Long.BYTES), 0, word, 0, count);
      position += Long.BYTES;
    }
  }

  /** Returns the next bytes of each output. */
  public byte[][] squeeze(int length) {
    byte[][] outputs = new byte[count][];
    Arrays.setAll(outputs, unused -> new byte[length]);
    squeeze(outputs, 0, length);
    return outputs;
  }

  /** Writes the next bytes of output i into {@code outputs[i]}. */
  public void squeeze(byte[][] outputs, int offset, int length) {
    startSqueezing();
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      long[] word = lanes.word(position / Long.BYTES);
      if (part == Long.BYTES) {
        for (int i = 0; i < count; i++) {
          Words.putLongLe(outputs[i], offset + done, word[i]);
        }
      } else {
        for (int i = 0; i < count; i++) {
          Words.putPartialLongLe(outputs[i], offset + done, part, word[i] >>> (8 * position));
        }
      }
      position += part;
    }
  }

  /** Writes the next {@code length} bytes of output i at {@code offset + i * length}. */
  void squeezeAdjacent(byte[] outputs, int offset, int length) {
    startSqueezing();
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      long[] word = lanes.word(position / Long.BYTES);
      WordTables.scatter(word, position, part, count, outputs, offset + done, length);
      position += part;
    }
  }

  /** Wipes the states. {@link #start} makes the object usable again. */
  @Override
  public void close() {
    lanes.wipe();
    Secret.wipe(oneState, spare);
  }

  @Override
  void xorIntoWord(int index, long bits) {
    long[] word = lanes.word(index);
    for (int i = 0; i < count; i++) {
      word[i] ^= bits;
    }
  }

  @Override
  void permute() {
    if (choice.usesLanes(count)) {
      lanes.permute(count);
      return;
    }
    for (int i = 0; i < count; i++) {
      for (int w = 0; w < Keccak.WORDS; w++) {
        oneState[w] = lanes.word(w)[i];
      }
      Keccak.permute(oneState, spare);
      for (int w = 0; w < Keccak.WORDS; w++) {
        lanes.word(w)[i] = oneState[w];
      }
    }
  }

  private static void xor(long[] from, long[] to, int count) {
    for (int i = 0; i < count; i++) {
      to[i] ^= from[i];
    }
  }

  private static void xorPart(long[] from, int down, long mask, long[] to, int up, int count) {
    for (int i = 0; i < count; i++) {
      to[i] ^= (from[i] >>> down & mask) << up;
    }
  }

  /** XORs {@code part} bytes of each message into the current word of its state. */
  private void gather(byte[] bytes, int offset, int stride, int part) {
    long[] word = lanes.word(position / Long.BYTES);
    if (part == Long.BYTES) {
      for (int i = 0; i < count; i++) {
        word[i] ^= Words.getLongLe(bytes, offset + i * stride);
      }
    } else {
      for (int i = 0; i < count; i++) {
        word[i] ^= Words.getPartialLongLe(bytes, offset + i * stride, part) << (8 * position);
      }
    }
  }
}
