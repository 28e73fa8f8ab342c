package org.flexipq.core.hash;

import java.util.Optional;

/**
 * The kernels that are written with the Vector API. That is an incubating part of the JDK, which a
 * JVM offers only if it runs with {@code --add-modules jdk.incubator.vector}. So the implementation
 * is compiled apart, and no other class names it.
 *
 * <p>Until C2 has compiled a kernel, each of its vectors is an object on the heap, which cannot be
 * wiped. Those objects hold hash states, and so secrets, until the collector reuses their memory.
 *
 * <p>The kernels take the tables of {@link KeccakLanes} and {@link Sha256Lanes}. They work on whole
 * vectors, so each array must have room for its lanes, rounded up to {@link #WIDEST_BITS}.
 */
interface VectorKernels {
  /** The width of AVX-512's vectors. */
  int WIDEST_BITS = 512;

  /** The ints that {@link #compress} needs for the 64 words of a schedule, in each lane. */
  int SCHEDULE_SIZE = 64 * WIDEST_BITS / Integer.SIZE;

  /** Returns the width of the vectors that this JVM prefers. */
  int vectorBits();

  /**
   * Applies Keccak-f[1600] to the first {@code lanes} states, and perhaps to a few more.
   *
   * @param spare arrays from {@link #newSpare}, which the caller wipes
   */
  void permute(long[][] state, long[][] spare, int lanes);

  /** Returns the room that {@link #permute} needs beside the states. */
  long[][] newSpare();

  /**
   * Runs the rounds of SHA-256 from {@code firstRound} on, and adds the result to the state.
   *
   * @param working the variables a to h before that round, placed as in {@link Sha256Lanes}. It is
   *     only read, unless it is the state itself
   * @param schedule spare room, which the caller wipes
   */
  void compress(
      int[][] working, int firstRound, int[][] block, int[][] state, int[] schedule, int lanes);

  /** Returns the Vector API's module, if the JVM was started with it. */
  static Optional<Module> module() {
    return ModuleLayer.boot().findModule("jdk.incubator.vector");
  }

  /**
   * Returns the kernels, if this JVM can run them. A later JDK may change an incubating API, and an
   * application may have added the module for another library. So each kernel is called once here,
   * where a missing method does no harm.
   */
  static Optional<VectorKernels> load() {
    try {
      VectorKernels.class.getModule().addReads(module().orElseThrow());
      VectorKernels kernels =
          Class.forName("org.flexipq.core.hash.IncubatorKernels")
              .asSubclass(VectorKernels.class)
              .getDeclaredConstructor()
              .newInstance();
      if (kernels.vectorBits() > WIDEST_BITS) {
        return Optional.empty();
      }
      int[][] words = new int[16][WIDEST_BITS / Integer.SIZE];
      kernels.compress(words, 0, words, words, new int[SCHEDULE_SIZE], 1);
      kernels.permute(new long[Keccak.WORDS][WIDEST_BITS / Long.SIZE], kernels.newSpare(), 1);
      return Optional.of(kernels);
    } catch (ReflectiveOperationException | LinkageError e) {
      return Optional.empty();
    }
  }
}
