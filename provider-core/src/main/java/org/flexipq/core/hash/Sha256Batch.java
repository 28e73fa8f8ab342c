package org.flexipq.core.hash;

import static org.flexipq.core.hash.Sha256.BLOCK_SIZE;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * Hashes a batch with {@link Sha256Lanes}: pads the messages, and moves them in and out.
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
 */
final class Sha256Batch implements BatchEngine {
  /** The byte 0x80, and a length of 64 bits (FIPS 180-4, section 5.1.1). */
  private static final int SHORTEST_PADDING = 1 + Long.BYTES;

  private final Sha256Lanes lanes = new Sha256Lanes();

  @Override
  public void hash(Batch batch) {
    byte[] template = template(batch);
    int[] midstate = Sha256.midstate(batch.prefix());
    int afterMidstate = batch.prefix().length / BLOCK_SIZE * BLOCK_SIZE;
    for (int first = 0, count; first < batch.count(); first += count) {
      count = Passes.nextSize(batch.count() - first, Sha256Lanes.CAPACITY);
      lanes.start(midstate);
      for (int block = afterMidstate; block < template.length; block += BLOCK_SIZE) {
        for (int at = block; at < block + BLOCK_SIZE; at += Integer.BYTES) {
          loadWord(batch, first, count, at, Words.getIntBe(template, at));
        }
        lanes.compress(count);
      }
      storeDigests(batch, first, count);
    }
    Secret.wipe(template);
    Secret.wipe(midstate);
  }

  @Override
  public void wipe() {
    lanes.wipe();
  }

  private static byte[] template(Batch batch) {
    int end = batch.prefix().length + batch.inputLength();
    int blocks = (end + SHORTEST_PADDING + BLOCK_SIZE - 1) / BLOCK_SIZE;
    byte[] template = Arrays.copyOf(batch.prefix(), blocks * BLOCK_SIZE);
    template[end] = (byte) 0x80;
    Words.putLongBe(template, template.length - Long.BYTES, (long) Byte.SIZE * end);
    return template;
  }

  /** Fills in the word at byte {@code at} of each padded message. */
  private void loadWord(Batch batch, int first, int count, int at, int templateWord) {
    int[] word = lanes.block()[at % BLOCK_SIZE / Integer.BYTES];
    byte[] input = batch.input();
    int length = batch.inputLength();
    // The word's place among a message's own bytes, which is negative within the prefix.
    int own = at - batch.prefix().length;
    if (0 <= own && own + Integer.BYTES <= length) {
      Sha256Lanes.gather(input, batch.inputAt(first) + own, length, word, count);
      return;
    }
    Arrays.fill(word, templateWord);
    for (int b = Math.max(0, -own); b < Math.min(Integer.BYTES, length - own); b++) {
      int offset = batch.inputAt(first) + own + b;
      for (int i = 0; i < count; i++) {
        word[i] |= (input[offset + i * length] & 0xff) << shiftOfByte(b);
      }
    }
  }

  /** Writes the whole words of each digest, and then up to three single bytes. */
  private void storeDigests(Batch batch, int first, int count) {
    byte[] output = batch.output();
    int length = batch.outputLength();
    int at = 0;
    for (; at + Integer.BYTES <= length; at += Integer.BYTES) {
      int[] word = lanes.state()[at / Integer.BYTES];
      Sha256Lanes.scatter(word, count, output, batch.outputAt(first) + at, length);
    }
    for (; at < length; at++) {
      int[] word = lanes.state()[at / Integer.BYTES];
      for (int i = 0; i < count; i++) {
        output[batch.outputAt(first + i) + at] = (byte) (word[i] >>> shiftOfByte(at));
      }
    }
  }

  /** Returns the lowest bit that the byte at this offset has in its big-endian word. */
  private static int shiftOfByte(int offset) {
    return Byte.SIZE * (Integer.BYTES - 1 - offset % Integer.BYTES);
  }
}
