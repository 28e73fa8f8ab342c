package org.flexipq.core.hash;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Decides between lanes and hashing one message at a time. A large batch runs in lanes if {@link
 * #lanesWin} holds for the running JVM. A short process could not win back the cost of compiling
 * the kernels, or even of examining the JVM, so the choice has three stages:
 *
 * <ol>
 *   <li>Up to {@link #WARM_UP_MESSAGES}, every message is hashed alone.
 *   <li>Up to {@link #MESSAGES_BEFORE_FLAGS}, the JVM is judged by its system properties.
 *   <li>From then on, it is judged by its flags as well.
 * </ol>
 *
 * <p>The system property {@code flexipq.lanes}, true or false, replaces all three. The choice
 * depends on no data but the number of messages, and never changes a digest.
 */
final class EngineChoice {
  static final int WARM_UP_MESSAGES = 10_000;

  /** More than a command needs for most signatures, or for a default key of XMSS. */
  static final int MESSAGES_BEFORE_FLAGS = 500_000;

  /** The process's messages that could have run in lanes, counted until the last stage. */
  private static final AtomicLong MESSAGES = new AtomicLong();

  private final HashFunction function;
  private final int fewestForLanes;
  private final @Nullable String forced = System.getProperty("flexipq.lanes");

  EngineChoice(HashFunction function) {
    this.function = function;
    // A kernel runs its shortest loop however few the messages are, so a small batch loses.
    fewestForLanes =
        switch (function) {
          case SHA_256 -> 160;
          case SHA_512, SHAKE128, SHAKE256 -> 90;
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
    long messages = MESSAGES.get();
    if (messages < MESSAGES_BEFORE_FLAGS) {
      messages = MESSAGES.addAndGet(count);
    }
    if (messages < WARM_UP_MESSAGES) {
      return false;
    }
    return lanesWin(
        function, messages < MESSAGES_BEFORE_FLAGS ? ByProperties.PLATFORM : ByFlags.PLATFORM);
  }

  /**
   * Tells whether a large batch is faster in lanes, once everything has been compiled. The
   * measurements behind this rule are in docs/performance.md.
   */
  static boolean lanesWin(HashFunction function, Platform platform) {
    if (platform.compiler() == Platform.Compiler.OTHER) {
      return false;
    }
    return switch (function) {
      // Without its intrinsic, the JDK's SHA-256 is slower even than lanes that stay scalar.
      case SHA_256 -> !platform.hasSha256Intrinsic() || outrunsShaInstructions(platform);
      // Lanes keep the state in memory and not in registers, so these win only with vectors.
      case SHA_512, SHAKE128, SHAKE256 -> platform.vectorBits() >= 128 && platform.avxLevel() >= 2;
    };
  }

  /** Lanes need 8 words in a vector, or 4 with AVX-512, which rotates in one instruction. */
  private static boolean outrunsShaInstructions(Platform platform) {
    return platform.vectorBits() >= (platform.avxLevel() >= 3 ? 128 : 256);
  }

  /** Initialised when the second stage starts. */
  private static final class ByProperties {
    static final Platform PLATFORM = Platform.of(JvmSettings.properties());
  }

  /** Initialised when the third stage starts. */
  private static final class ByFlags {
    static final Platform PLATFORM = Platform.of(JvmSettings.propertiesAndFlags());
  }
}
