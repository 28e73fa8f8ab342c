package org.flexipq.core.hash;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides between lanes and hashing one message at a time.
 *
 * <p>Lanes are used on x86-64, where they win, and only once the process has hashed enough to pay
 * for compiling them. The system property {@code flexipq.lanes}, true or false, overrides both.
 */
final class EngineChoice {
  private static final boolean LANES_WIN =
      List.of("amd64", "x86_64").contains(System.getProperty("os.arch"));

  private static final long WARM_UP_MESSAGES = 10_000;
  private static final AtomicLong MESSAGES = new AtomicLong();

  private final int fewestForLanes;
  private final @Nullable String forced = System.getProperty("flexipq.lanes");

  EngineChoice(HashFunction function) {
    fewestForLanes =
        switch (function) {
          case SHA_256 -> 160;
          case SHA_512 -> Integer.MAX_VALUE;
          case SHAKE128, SHAKE256 -> 90;
        };
  }

  /** Tells whether {@code count} messages, which are about to be hashed, belong in lanes. */
  boolean usesLanes(int count) {
    if (count < fewestForLanes) {
      return false;
    }
    if (forced != null) {
      return Boolean.parseBoolean(forced);
    }
    return LANES_WIN
        && (MESSAGES.get() >= WARM_UP_MESSAGES || MESSAGES.addAndGet(count) >= WARM_UP_MESSAGES);
  }
}
