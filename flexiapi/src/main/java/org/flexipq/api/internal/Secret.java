package org.flexipq.api.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.security.Key;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.FlexiPrivateKey;
import org.jspecify.annotations.Nullable;

/** Secret bytes that can be destroyed. A reader gets all of them or none, on any thread. */
public final class Secret {
  private final byte[] bytes;
  private boolean destroyed;

  /** Keeps the array, and wipes it when destroyed. The caller must not use it again. */
  public Secret(byte[] bytes) {
    this.bytes = bytes;
  }

  /**
   * Draws a stateful key's seed, with the system's randomness added. If a seeded generator made one
   * key twice, each copy could count from 0 and reuse the other's indices.
   */
  public static byte[] drawFresh(int length, SecureRandom random) {
    byte[] seed = new byte[length];
    byte[] fresh = new byte[length];
    random.nextBytes(seed);
    new SecureRandom().nextBytes(fresh);
    for (int i = 0; i < length; i++) {
      seed[i] = (byte) (seed[i] ^ fresh[i]);
    }
    wipe(fresh);
    return seed;
  }

  public static void wipe(byte[]... arrays) {
    for (byte[] array : arrays) {
      Arrays.fill(array, (byte) 0);
    }
  }

  public static void wipe(int[]... arrays) {
    for (int[] array : arrays) {
      Arrays.fill(array, 0);
    }
  }

  public static void wipe(long[]... arrays) {
    for (long[] array : arrays) {
      Arrays.fill(array, 0);
    }
  }

  public static void wipe(double[]... arrays) {
    for (double[] array : arrays) {
      Arrays.fill(array, 0);
    }
  }

  public static void wipe(char @Nullable [] password) {
    if (password != null) {
      Arrays.fill(password, '\0');
    }
  }

  /** Destroys those of the keys that are private keys of FlexiPQ. */
  public static void destroyAll(Iterable<Key> keys) {
    for (Key key : keys) {
      if (key instanceof FlexiPrivateKey secret) {
        secret.destroy();
      }
    }
  }

  /** Compares in constant time. */
  public static boolean equalAndWipe(byte[] one, byte[] other) {
    boolean equal = java.security.MessageDigest.isEqual(one, other);
    wipe(one, other);
    return equal;
  }

  /**
   * Returns an encoding that the caller may wipe. Another provider's key may give out its internal
   * array, so that is copied.
   */
  public static byte[] encodingOf(Key key) {
    return owned(key, key.getEncoded());
  }

  /** Takes an encoding that the key has just given, and returns one that the caller may wipe. */
  public static byte[] owned(Key key, byte[] encoding) {
    return key instanceof FlexiKey ? encoding : encoding.clone();
  }

  /** Returns UTF-8 as text, with no copy left behind. */
  public static char[] decodeAndWipe(byte[] utf8) {
    return decodeAndWipe(utf8, UTF_8);
  }

  /** Returns bytes as text, with no copy left behind. */
  public static char[] decodeAndWipe(byte[] bytes, Charset charset) {
    CharBuffer text = charset.decode(ByteBuffer.wrap(bytes));
    char[] chars = Arrays.copyOf(text.array(), text.limit());
    wipe(text.array());
    wipe(bytes);
    return chars;
  }

  /**
   * Returns a copy, for the caller to wipe.
   *
   * @throws IllegalStateException once destroyed
   */
  public byte[] copy() {
    return tryCopy().orElseThrow(() -> new IllegalStateException("the key has been destroyed"));
  }

  /**
   * Returns what a function makes of a copy, and wipes that copy.
   *
   * @throws IllegalStateException once destroyed
   */
  public <R> R lend(Function<byte[], R> work) {
    byte[] copy = copy();
    try {
      return work.apply(copy);
    } finally {
      wipe(copy);
    }
  }

  /** Returns a copy, for the caller to wipe; empty once destroyed. */
  public synchronized Optional<byte[]> tryCopy() {
    return destroyed ? Optional.empty() : Optional.of(bytes.clone());
  }

  /** Returns a copy and destroys the original, so that one caller at most ever gets it. */
  public synchronized Optional<byte[]> take() {
    Optional<byte[]> copy = tryCopy();
    destroy();
    return copy;
  }

  public synchronized void destroy() {
    wipe(bytes);
    destroyed = true;
  }

  public synchronized boolean isDestroyed() {
    return destroyed;
  }
}
