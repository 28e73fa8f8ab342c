package org.flexipq.core.hash;

import java.util.Arrays;
import java.util.Objects;
import org.flexipq.api.internal.Secret;

/**
 * Many SHAKE computations in step: all take, and then give, the same numbers of bytes. They run in
 * lanes where {@link BatchHasher} would. Not thread-safe.
 */
public final class Sponges implements AutoCloseable {
  /** The most at once. */
  public static final int CAPACITY = KeccakLanes.CAPACITY;

  private final KeccakLanes lanes = new KeccakLanes();
  private final long[] single = new long[25];
  private final BatchHasher policy;
  private final int rate;
  private int count;
  private int position;
  private boolean squeezing;

  public Sponges(HashFunction function) {
    policy = new BatchHasher(function);
    rate = function.blockSize();
  }

  /** Drops all, and starts so many new messages. */
  public Sponges start(int messages) {
    Objects.checkIndex(messages, CAPACITY + 1);
    lanes.clear();
    count = messages;
    position = 0;
    squeezing = false;
    return this;
  }

  /** Adds the same bytes to every message. */
  public Sponges absorb(byte[] shared) {
    for (int done = 0, part; done < shared.length; done += part) {
      part = nextPart(shared.length - done);
      addToAll(position, read(shared, done, part));
      position += part;
    }
    return this;
  }

  /** Adds the first bytes of its own array to each message. */
  public Sponges absorb(byte[][] inputs, int length) {
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      long[] word = lanes.word(position / Long.BYTES);
      if (part == Long.BYTES) {
        for (int i = 0; i < count; i++) {
          word[i] ^= Words.getLongLe(inputs[i], done);
        }
      } else {
        for (int i = 0; i < count; i++) {
          word[i] ^= read(inputs[i], done, part) << (8 * position);
        }
      }
      position += part;
    }
    return this;
  }

  /** Returns the next bytes of each output. */
  public byte[][] squeeze(int length) {
    byte[][] outputs = new byte[count][];
    Arrays.setAll(outputs, unused -> new byte[length]);
    squeeze(outputs, 0, length);
    return outputs;
  }

  /** Writes the next bytes of each output into its own array. */
  public void squeeze(byte[][] outputs, int offset, int length) {
    if (!squeezing) {
      absorb(new byte[] {Sponge.SHAKE_SUFFIX});
      addToAll(rate - 1, 0x80);
      position = rate;
      squeezing = true;
    }
    for (int done = 0, part; done < length; done += part) {
      part = nextPart(length - done);
      long[] word = lanes.word(position / Long.BYTES);
      if (part == Long.BYTES) {
        for (int i = 0; i < count; i++) {
          Words.putLongLe(outputs[i], offset + done, word[i]);
        }
      } else {
        for (int b = 0; b < part; b++) {
          for (int i = 0; i < count; i++) {
            outputs[i][offset + done + b] = (byte) (word[i] >>> (8 * (position + b)));
          }
        }
      }
      position += part;
    }
  }

  @Override
  public void close() {
    lanes.wipe();
    Secret.wipe(single);
  }

  /** Permutes if the block is used up. Returns how many of the bytes fit in the current word. */
  private int nextPart(int wanted) {
    if (position == rate) {
      permute();
      position = 0;
    }
    return Math.min(wanted, Long.BYTES - position % Long.BYTES);
  }

  private void permute() {
    if (policy.usesLanes(count)) {
      lanes.permute(count);
      return;
    }
    for (int i = 0; i < count; i++) {
      for (int w = 0; w < single.length; w++) {
        single[w] = lanes.word(w)[i];
      }
      Keccak.permute(single);
      for (int w = 0; w < single.length; w++) {
        lanes.word(w)[i] = single[w];
      }
    }
  }

  private void addToAll(int at, long bytes) {
    long[] word = lanes.word(at / Long.BYTES);
    long shifted = bytes << (8 * at);
    for (int i = 0; i < count; i++) {
      word[i] ^= shifted;
    }
  }

  /** Reads from 1 to 8 bytes, little-endian. */
  private static long read(byte[] bytes, int offset, int length) {
    long value = 0;
    if (bytes.length >= Long.BYTES) {
      int from = Math.min(offset, bytes.length - Long.BYTES);
      value = Words.getLongLe(bytes, from) >>> (8 * (offset - from));
    } else {
      for (int i = 0; i < length; i++) {
        value |= (bytes[offset + i] & 0xffL) << (8 * i);
      }
    }
    return value & (-1L >>> (-8 * length));
  }
}
