package org.flexipq.benchmarks;

import java.io.Serial;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Bytes that cost next to nothing and are not secret, so that a time is the scheme's own. */
final class CheapRandom extends SecureRandom {
  @Serial private static final long serialVersionUID = 1;

  private final transient Consumer<byte[]> filler;

  private CheapRandom(Consumer<byte[]> filler) {
    this.filler = filler;
  }

  /** Returns a source that gives the same stream each time. */
  static SecureRandom seeded() {
    return new CheapRandom(new SplittableRandom(1)::nextBytes);
  }

  static SecureRandom zeros() {
    return new CheapRandom(bytes -> Arrays.fill(bytes, (byte) 0));
  }

  @Override
  public void nextBytes(byte[] bytes) {
    filler.accept(bytes);
  }
}
