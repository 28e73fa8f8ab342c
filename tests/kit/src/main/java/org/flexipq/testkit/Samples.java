package org.flexipq.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Seeded test data. */
public final class Samples {
  private Samples() {}

  /** Returns the same bytes for the same arguments. */
  public static byte[] bytes(int length, long seed) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }

  /** Returns a source that gives the same bytes for the same seed. */
  public static SecureRandom random(long seed) {
    return source(new SplittableRandom(seed)::nextBytes);
  }

  /** Returns a source that gives these strings, one for each call, and no more. */
  public static SecureRandom replaying(byte[]... strings) {
    Iterator<byte[]> next = List.of(strings).iterator();
    return source(
        bytes -> {
          byte[] string = next.next();
          assertThat(bytes).hasSameSizeAs(string);
          System.arraycopy(string, 0, bytes, 0, bytes.length);
        });
  }

  private static SecureRandom source(Consumer<byte[]> filler) {
    return new SecureRandom() {
      @Serial private static final long serialVersionUID = 1;

      @Override
      public void nextBytes(byte[] bytes) {
        filler.accept(bytes);
      }
    };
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
