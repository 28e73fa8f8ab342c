package org.flexipq.testkit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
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

  /** Returns what Java serialisation makes of an object. */
  public static Object serialisedCopy(Object original) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(original);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }
}
