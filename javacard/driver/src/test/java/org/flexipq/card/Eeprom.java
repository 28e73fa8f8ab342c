package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javacard.framework.JCSystem;
import javacard.framework.Util;
import javacard.security.MessageDigest;
import javacard.security.RandomData;
import org.flexipq.testkit.Samples;

/**
 * Stands between the rewritten applet and its memory: counts writes and hashes, and cuts the power.
 */
public final class Eeprom {
  /** The persistent arrays of bytes, each with the writes to its cells. */
  static final Map<byte[], int[]> WEAR = new java.util.IdentityHashMap<>();

  static long writes;
  static long hashes;
  static long blocks;

  /** The number of the write that fails, or -1. */
  static long cutAt = -1;

  private Eeprom() {}

  public static void store(byte[] array, int index, int value) {
    write(array, index, 1, false);
    array[index] = (byte) value;
  }

  /** No persistent short changes after installation. */
  public static void store(short[] array, int index, int value) {
    assertThat(WEAR.isEmpty() || JCSystem.isTransient(array) != JCSystem.NOT_A_TRANSIENT_OBJECT)
        .isTrue();
    array[index] = (short) value;
  }

  public static short arrayCopyNonAtomic(
      byte[] source, short from, byte[] target, short to, short length) {
    write(target, to, length, true);
    return Util.arrayCopyNonAtomic(source, from, target, to, length);
  }

  public static short arrayFillNonAtomic(byte[] target, short to, short length, byte value) {
    write(target, to, length, true);
    return Util.arrayFillNonAtomic(target, to, length, value);
  }

  public static short setShort(byte[] target, short to, short value) {
    write(target, to, 2, true);
    return Util.setShort(target, to, value);
  }

  public static short doFinal(
      MessageDigest digest, byte[] in, short from, short length, byte[] out, short to) {
    write(out, to, 32, true);
    hashes++;
    blocks += (length + 72) / 64;
    return digest.doFinal(in, from, length, out, to);
  }

  public static void update(MessageDigest digest, byte[] in, short from, short length) {
    blocks += length / 64;
    digest.update(in, from, length);
  }

  /** Equal seeds let a test compare a torn key with a whole one. */
  public static void generateData(RandomData unused, byte[] out, short to, short length) {
    write(out, to, length, true);
    System.arraycopy(Samples.bytes(length, 1), 0, out, to, length);
  }

  /** A write that is not atomic leaves noise in all its cells, which is worse than half done. */
  private static void write(byte[] array, int from, int length, boolean tears) {
    int[] wear = WEAR.get(array);
    if (wear == null) {
      return;
    }
    if (writes++ == cutAt) {
      System.arraycopy(Samples.bytes(length, cutAt), 0, array, from, tears ? length : 0);

      throw new Error("the power is gone");
    }
    for (int i = from; i < from + length; i++) {
      wear[i]++;
    }
  }
}
