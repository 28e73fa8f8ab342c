package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * Hashes a batch with SHA-2 in lanes: pads the messages, and decides how each word moves in and
 * out. A subclass does the moving, for its size of words.
 *
 * <p>The padded messages differ only in their own bytes. All the rest is written once, into a
 * template that has zeros in their place:
 *
 * <pre>
 * | prefix | own bytes | 0x80 | zeros | length in bits |
 *          ^ start     ^ end
 * </pre>
 *
 * <p>The prefix's whole blocks are compressed once, for all messages. Each later word comes from
 * the template, from the messages, or from both if {@code start} or {@code end} lies inside it.
 *
 * <p>In the abstract methods, the bytes of lane i lie at {@code offset + i * stride}.
 *
 * @param <W> an array of words
 */
abstract class Sha2Batch<W> implements BatchEngine {
  private static final int WORDS_IN_BLOCK = 16;

  /** The padding ends with the message's length, in two words (FIPS 180-4, section 5.1). */
  private static final int WORDS_IN_LENGTH = 2;

  private final int wordSize;
  private final int blockSize;
  private final int capacity;

  Sha2Batch(int wordSize, int capacity) {
    this.wordSize = wordSize;
    this.capacity = capacity;
    blockSize = WORDS_IN_BLOCK * wordSize;
  }

  /** Returns the state after the whole blocks in {@code prefix}. */
  abstract W midstate(byte[] prefix);

  /** Gives every lane the same state. */
  abstract void start(W midstate);

  /** Sets word j of every lane's block to the word at {@code offset}. */
  abstract void fillWord(int j, byte[] template, int offset);

  /** Sets word j of each lane's block to a word of its own. */
  abstract void gatherWord(int j, byte[] input, int offset, int stride, int count);

  /** ORs one byte, shifted to the left, into word j of each lane's block. */
  abstract void gatherByte(int j, int shift, byte[] input, int offset, int stride, int count);

  abstract void compress(int count);

  /** Writes word j of each lane's state. */
  abstract void scatterWord(int j, byte[] output, int offset, int stride, int count);

  /** Returns word j of one lane's state. */
  abstract long stateWord(int j, int lane);

  abstract void wipeWords(W words);

  @Override
  public final void hash(Batch batch) {
    byte[] template = template(batch);
    W midstate = midstate(batch.prefix());
    int afterMidstate = batch.prefix().length / blockSize * blockSize;
    for (int first = 0, count; first < batch.count(); first += count) {
      count = Passes.nextSize(batch.count() - first, capacity);
      start(midstate);
      for (int block = afterMidstate; block < template.length; block += blockSize) {
        for (int at = block; at < block + blockSize; at += wordSize) {
          loadWord(batch, first, count, template, at);
        }
        compress(count);
      }
      storeDigests(batch, first, count);
    }
    Secret.wipe(template);
    wipeWords(midstate);
  }

  private byte[] template(Batch batch) {
    int end = batch.prefix().length + batch.inputLength();
    int shortestPadding = 1 + WORDS_IN_LENGTH * wordSize;
    int blocks = (end + shortestPadding + blockSize - 1) / blockSize;
    byte[] template = Arrays.copyOf(batch.prefix(), blocks * blockSize);
    template[end] = (byte) 0x80;
    Words.putLongBe(template, template.length - Long.BYTES, (long) Byte.SIZE * end);
    return template;
  }

  /** Fills in the word at byte {@code at} of each padded message. */
  private void loadWord(Batch batch, int first, int count, byte[] template, int at) {
    int j = at % blockSize / wordSize;
    int length = batch.inputLength();
    // The word's place among a message's own bytes, which is negative within the prefix.
    int own = at - batch.prefix().length;
    int offset = batch.inputAt(first) + own;
    if (0 <= own && own + wordSize <= length) {
      gatherWord(j, batch.input(), offset, length, count);
      return;
    }
    fillWord(j, template, at);
    for (int b = Math.max(0, -own); b < Math.min(wordSize, length - own); b++) {
      gatherByte(j, shiftOfByte(b), batch.input(), offset + b, length, count);
    }
  }

  /** Writes the whole words of each digest, and then the single bytes that are left. */
  private void storeDigests(Batch batch, int first, int count) {
    byte[] output = batch.output();
    int length = batch.outputLength();
    int at = 0;
    for (; at + wordSize <= length; at += wordSize) {
      scatterWord(at / wordSize, output, batch.outputAt(first) + at, length, count);
    }
    for (; at < length; at++) {
      for (int i = 0; i < count; i++) {
        long word = stateWord(at / wordSize, i);
        output[batch.outputAt(first + i) + at] = (byte) (word >>> shiftOfByte(at));
      }
    }
  }

  /** Returns the lowest bit that the byte at this offset has in its big-endian word. */
  private int shiftOfByte(int offset) {
    return Byte.SIZE * (wordSize - 1 - offset % wordSize);
  }
}
