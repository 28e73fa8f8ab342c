package org.flexipq.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Seeded test data. */
public final class Samples {
  private Samples() {}

  /** Returns the same bytes for the same arguments. */
  public static byte[] bytes(int length, long seed) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }

  /** Returns a copy with the lowest bit of one byte changed. */
  public static byte[] flipped(byte[] bytes, int position) {
    byte[] copy = bytes.clone();
    copy[position] ^= 1;
    return copy;
  }

  /** Returns a copy that is longer, with zeros, or shorter. */
  public static byte[] resized(byte[] bytes, int change) {
    return Arrays.copyOf(bytes, bytes.length + change);
  }

  /** Returns a file under {@code src/test/resources}. */
  public static byte[] resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Samples.class.getResourceAsStream("/" + name), name)) {
      return in.readAllBytes();
    }
  }
}
