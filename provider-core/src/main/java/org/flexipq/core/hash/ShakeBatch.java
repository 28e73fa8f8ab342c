package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/** Hashes a batch with {@link KeccakLanes}: pads the messages, and moves them in and out. */
final class ShakeBatch implements BatchEngine {
  /** Below this many messages, one at a time is faster. */
  static final int FEWEST = 90;

  private final KeccakLanes lanes = new KeccakLanes();
  private final int rate;

  ShakeBatch(HashFunction function) {
    rate = function.blockSize();
  }

  @Override
  public void hash(Batch batch) {
    int end = batch.prefix().length + batch.inputLength();
    byte[] shared = Arrays.copyOf(batch.prefix(), (end / rate + 1) * rate);
    shared[end] = Sponge.SHAKE_SUFFIX;
    shared[shared.length - 1] |= (byte) 0x80;

    int passes = (batch.count() + KeccakLanes.CAPACITY - 1) / KeccakLanes.CAPACITY;
    for (int pass = 0, first = 0; pass < passes; pass++) {
      int count = (batch.count() - first) / (passes - pass);
      lanes.clear();
      for (int at = 0; at < shared.length; at += 8) {
        absorb(batch, first, count, at, Words.getLongLe(shared, at));
        if ((at + 8) % rate == 0) {
          lanes.permute(count);
        }
      }
      for (int at = 0; at < batch.outputLength(); at += 8) {
        long[] word = lanes.word(at / 8);
        scatter(word, count, batch.output(), batch.outputAt(first) + at, batch.outputLength());
      }
      first += count;
    }
    Secret.wipe(shared);
  }

  @Override
  public void wipe() {
    lanes.wipe();
  }

  /** XORs in 8 bytes of each padded message. Either half may be the message's own, or shared. */
  private void absorb(Batch batch, int first, int count, int at, long shared) {
    long[] word = lanes.word(at % rate / 8);
    int own = at - batch.prefix().length;
    int length = batch.inputLength();
    if (0 <= own && own + 8 <= length) {
      gather(batch.input(), batch.inputAt(first) + own, length, word, count);
      return;
    }
    for (int half = 0; half < 8; half += 4) {
      if (0 <= own + half && own + half < length) {
        gatherHalf(batch.input(), batch.inputAt(first) + own + half, length, word, count, 8 * half);
      }
    }
    for (int i = 0; i < count; i++) {
      word[i] ^= shared;
    }
  }

  private static void gather(byte[] bytes, int offset, int stride, long[] word, int count) {
    for (int i = 0; i < count; i++) {
      word[i] ^= Words.getLongLe(bytes, offset + i * stride);
    }
  }

  private static void gatherHalf(
      byte[] bytes, int offset, int stride, long[] word, int count, int shift) {
    for (int i = 0; i < count; i++) {
      int half = Words.getIntLe(bytes, offset + i * stride);
      word[i] ^= Integer.toUnsignedLong(half) << shift;
    }
  }

  private static void scatter(long[] word, int count, byte[] bytes, int offset, int stride) {
    for (int i = 0; i < count; i++) {
      Words.putLongLe(bytes, offset + i * stride, word[i]);
    }
  }
}
