package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/** Moves a batch's words of 64 bits in and out of {@link Sha512Lanes}. */
final class Sha512Batch extends Sha2Batch<long[]> {
  private final Sha512Lanes lanes = new Sha512Lanes();

  Sha512Batch() {
    super(Long.BYTES, Sha512Lanes.CAPACITY);
  }

  @Override
  long[] midstate(byte[] prefix) {
    return Sha512.midstate(prefix);
  }

  @Override
  void start(long[] midstate) {
    lanes.start(midstate);
  }

  @Override
  void fillWord(int j, byte[] template, int offset) {
    Arrays.fill(lanes.block()[j], Words.getLongBe(template, offset));
  }

  @Override
  void gatherWord(int j, byte[] input, int offset, int stride, int count) {
    long[] word = lanes.block()[j];
    for (int i = 0; i < count; i++) {
      word[i] = Words.getLongBe(input, offset + i * stride);
    }
  }

  @Override
  void gatherByte(int j, int shift, byte[] input, int offset, int stride, int count) {
    long[] word = lanes.block()[j];
    for (int i = 0; i < count; i++) {
      word[i] |= (input[offset + i * stride] & 0xffL) << shift;
    }
  }

  @Override
  void compress(int count) {
    lanes.compress(count);
  }

  @Override
  void scatterWord(int j, byte[] output, int offset, int stride, int count) {
    long[] word = lanes.state()[j];
    for (int i = 0; i < count; i++) {
      Words.putLongBe(output, offset + i * stride, word[i]);
    }
  }

  @Override
  long stateWord(int j, int lane) {
    return lanes.state()[j][lane];
  }

  @Override
  void wipeWords(long[] words) {
    Secret.wipe(words);
  }

  @Override
  public void wipe() {
    lanes.wipe();
  }
}
