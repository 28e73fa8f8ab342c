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

  private final KeccakLanes lanes = new KeccakLanes();
  private final long[] oneState = new long[Keccak.WORDS];
  private final long[] spare = new long[Keccak.WORDS];
  private final EngineChoice choice;
  private int count;

  /**
   * Makes room for {@link #CAPACITY} computations.
   *
   * @throws IllegalArgumentException if the function is not SHAKE128 or SHAKE256
   */
  public Sponges(HashFunction function) {
    this(function, new EngineChoice(function));
  }

  Sponges(HashFunction function, EngineChoice choice) {
    super(function.shakeRate(), SHAKE_SUFFIX);
    this.choice = choice;
  }

  /** Drops the computations so far, and starts this many empty messages. */
  public Sponges start(int messages) {
    Objects.checkIndex(messages, CAPACITY + 1);
    lanes.clear();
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
      scatter(outputs, offset + done, length, part);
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

  /** Copies {@code part} bytes out of the current word of each state. */
  private void scatter(byte[] bytes, int offset, int stride, int part) {
    long[] word = lanes.word(position / Long.BYTES);
    if (part == Long.BYTES) {
      for (int i = 0; i < count; i++) {
        Words.putLongLe(bytes, offset + i * stride, word[i]);
      }
    } else {
      for (int i = 0; i < count; i++) {
        Words.putPartialLongLe(bytes, offset + i * stride, part, word[i] >>> (8 * position));
      }
    }
  }
}
