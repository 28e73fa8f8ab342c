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
 * <p>In the third stage, lanes run on the {@link VectorKernels} if the JVM has the Vector API and
 * {@link #vectorsWin} holds. Those kernels are very slow for the second or two that C2 takes to
 * compile them. After that, they win even for a few messages of SHAKE.
 *
 * <p>The system property {@code flexipq.lanes}, true or false, replaces the choice of lanes, and
 * {@code flexipq.vectorApi} replaces that of the kernels. The choice depends on no data but the
 * number of messages, and never changes a digest.
 */
final class EngineChoice {
  static final int WARM_UP_MESSAGES = 10_000;

  /** More than a command needs for most signatures, or for a default key of XMSS. */
  static final int MESSAGES_BEFORE_FLAGS = 500_000;

  /** Whether the JVM was started with the Vector API. If not, none of its kernels is loaded. */
  static final boolean HAS_VECTOR_API = VectorKernels.module().isPresent();

  /** With AVX2, one vector of Keccak's states takes as long as two states alone. */
  private static final int FEWEST_FOR_VECTORS = 3;

  /** The process's messages that could have run in lanes, counted until the last stage. */
  private static final AtomicLong MESSAGES = new AtomicLong();

  private final HashFunction function;
  private final int fewestForLanes;
  private final @Nullable String forced = System.getProperty("flexipq.lanes");
  private final @Nullable String forcedVectors =
      HAS_VECTOR_API ? System.getProperty("flexipq.vectorApi") : "false";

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
    return usesLanes(count, 1);
  }

  /** Tells the same for messages of several blocks, each of which counts as a message. */
  boolean usesLanes(int count, int blocks) {
    boolean isLarge = count >= fewestForLanes;
    if (!isLarge && !(HAS_VECTOR_API && function.isShake() && count >= FEWEST_FOR_VECTORS)) {
      return false;
    }
    long messages = MESSAGES.get();
    if (messages < MESSAGES_BEFORE_FLAGS) {
      messages = MESSAGES.addAndGet((long) count * blocks);
    }
    if (forced != null) {
      return Boolean.parseBoolean(forced) && (isLarge || vectors() != null);
    }
    if (vectors() != null) {
      return true;
    }
    if (!isLarge || messages < WARM_UP_MESSAGES) {
      return false;
    }
    return lanesWin(
        function, messages < MESSAGES_BEFORE_FLAGS ? ByProperties.PLATFORM : ByFlags.PLATFORM);
  }

  /** Returns the kernels that lanes are to run on now, or null if they are to run as loops. */
  @Nullable VectorKernels vectors() {
    boolean isWanted =
        forcedVectors != null
            ? Boolean.parseBoolean(forcedVectors)
            : MESSAGES.get() >= MESSAGES_BEFORE_FLAGS && vectorsWin(ByFlags.PLATFORM);
    return isWanted && function != HashFunction.SHA_512 ? Vectors.KERNELS : null;
  }

  /**
   * Tells whether the Vector API's kernels are faster than the loops. Without C2, each vector would
   * be an object on the heap.
   */
  static boolean vectorsWin(Platform platform) {
    return platform.vectorBits() >= 256;
  }

  /**
   * Tells whether a large batch is faster in lanes, once everything has been compiled. The
   * measurements behind this rule are in docs/reference/performance.md.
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

  /** Initialised when the kernels are first wanted. */
  private static final class Vectors {
    static final @Nullable VectorKernels KERNELS = VectorKernels.load().orElse(null);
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
