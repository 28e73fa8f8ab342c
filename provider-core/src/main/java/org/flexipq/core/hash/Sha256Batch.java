package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/** Hashes a batch with {@link Sha256Lanes}: pads the messages, and moves them in and out. */
final class Sha256Batch implements BatchEngine {
  /** Below this many messages, one at a time is faster. */
  static final int FEWEST = 160;

  private final Sha256Lanes lanes = new Sha256Lanes();

  @Override
  public void hash(Batch batch) {
    int start = batch.prefix().length;
    int end = start + batch.inputLength();
    byte[] shared = Arrays.copyOf(batch.prefix(), (end + 9 + 63) / 64 * 64);
    shared[end] = (byte) 0x80;
    Words.putLongBe(shared, shared.length - 8, 8L * end);
    int[] midstate = Sha256.midstate(batch.prefix());

    int passes = (batch.count() + Sha256Lanes.CAPACITY - 1) / Sha256Lanes.CAPACITY;
    for (int pass = 0, first = 0; pass < passes; pass++) {
      int count = (batch.count() - first) / (passes - pass);
      lanes.start(midstate);
      for (int at = start / 64 * 64; at < shared.length; at += 4) {
        int[] word = lanes.block()[at / 4 % 16];
        if (start <= at && at < end) {
          Sha256Lanes.gather(
              batch.input(), batch.inputAt(first) + at - start, batch.inputLength(), word, count);
        } else {
          Arrays.fill(word, Words.getIntBe(shared, at));
        }
        if (at % 64 == 60) {
          lanes.compress(count);
        }
      }
      for (int at = 0; at < batch.outputLength(); at += 4) {
        int[] word = lanes.state()[at / 4];
        Sha256Lanes.scatter(
            word, count, batch.output(), batch.outputAt(first) + at, batch.outputLength());
      }
      first += count;
    }
    Secret.wipe(shared);
    Arrays.fill(midstate, 0);
  }

  @Override
  public void wipe() {
    lanes.wipe();
  }
}
