package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/** Moves a batch's words of 32 bits in and out of {@link Sha256Lanes}. */
final class Sha256Batch extends Sha2Batch<int[]> {
  private final Sha256Lanes lanes = new Sha256Lanes();

  Sha256Batch() {
    super(Integer.BYTES, Sha256Lanes.CAPACITY);
  }

  @Override
  int[] midstate(byte[] prefix) {
    return Sha256.midstate(prefix);
  }

  @Override
  void start(int[] midstate) {
    lanes.start(midstate);
  }

  @Override
  void fillWord(int j, byte[] template, int offset) {
    Arrays.fill(lanes.block()[j], Words.getIntBe(template, offset));
  }

  @Override
  void gatherWord(int j, byte[] input, int offset, int stride, int count) {
    Sha256Lanes.gather(input, offset, stride, lanes.block()[j], count);
  }

  @Override
  void gatherByte(int j, int shift, byte[] input, int offset, int stride, int count) {
    int[] word = lanes.block()[j];
    for (int i = 0; i < count; i++) {
      word[i] |= (input[offset + i * stride] & 0xff) << shift;
    }
  }

  @Override
  void compress(int count) {
    lanes.compress(count);
  }

  @Override
  void scatterWord(int j, byte[] output, int offset, int stride, int count) {
    Sha256Lanes.scatter(lanes.state()[j], count, output, offset, stride);
  }

  @Override
  long stateWord(int j, int lane) {
    return lanes.state()[j][lane];
  }

  @Override
  void wipeWords(int[] words) {
    Secret.wipe(words);
  }

  @Override
  public void wipe() {
    lanes.wipe();
  }
}
