package org.flexipq.core.hash;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Hashes batches with the faster of two engines: in lanes, or one message at a time. Not
 * thread-safe.
 *
 * <p>Lanes are used on x86-64, where they win, and only once the process has hashed enough to pay
 * for compiling them. The system property {@code flexipq.lanes}, true or false, overrides both.
 */
public final class BatchHasher {
  private static final boolean LANES_WIN =
      List.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

  private static final long WARM_UP_MESSAGES = 10_000;
  private static final AtomicLong MESSAGES = new AtomicLong();

  private final HashFunction function;
  private final BatchEngine serial;
  private final int fewestForLanes;
  private final @Nullable String choice = System.getProperty("flexipq.lanes");
  private @Nullable BatchEngine lanes;

  public BatchHasher(HashFunction function) {
    this.function = function;
    serial = function.isShake() ? new SerialShake(function) : new SerialSha2(function);
    fewestForLanes =
        switch (function) {
          case SHA_256 -> Sha256Batch.FEWEST;
          case SHA_512 -> Integer.MAX_VALUE; // No faster in lanes than the JDK's intrinsic.
          case SHAKE128, SHAKE256 -> ShakeBatch.FEWEST;
        };
  }

  public void hash(Batch batch) {
    if (!usesLanes(batch.count())) {
      serial.hash(batch);
      return;
    }
    if (lanes == null) {
      lanes = function.isShake() ? new ShakeBatch(function) : new Sha256Batch();
    }
    lanes.hash(batch);
  }

  /** Tells whether {@code count} messages, which are about to be hashed, belong in lanes. */
  public boolean usesLanes(int count) {
    if (count < fewestForLanes) {
      return false;
    }
    if (choice != null) {
      return Boolean.parseBoolean(choice);
    }
    return LANES_WIN
        && (MESSAGES.get() >= WARM_UP_MESSAGES || MESSAGES.addAndGet(count) >= WARM_UP_MESSAGES);
  }

  /** Overwrites whatever is left of past inputs and outputs. */
  public void wipe() {
    serial.wipe();
    if (lanes != null) {
      lanes.wipe();
    }
  }
}
