package org.flexipq.lattice.ntru;

import java.util.Arrays;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/**
 * The padded message M of SVES-3: the random bytes b, one byte of length, the message, and zeros.
 */
final class MessageBlock implements AutoCloseable {
  private final NtruParameters set;
  private final byte[] bytes;

  private MessageBlock(NtruParameters set, byte[] bytes) {
    this.set = set;
    this.bytes = bytes;
  }

  static MessageBlock of(NtruParameters set, byte[] b, byte[] message) {
    byte[] bytes = Arrays.copyOf(b, set.bLen + 1 + set.maxMessage);
    bytes[set.bLen] = (byte) message.length;
    System.arraycopy(message, 0, bytes, set.bLen + 1, message.length);
    return new MessageBlock(set, bytes);
  }

  /**
   * Decodes any digits into a well-formed block, in constant time. It refuses nothing: the caller
   * checks that {@link #toDigits} gives the same digits back.
   */
  static MessageBlock fromDigits(NtruParameters set, int[] digits) {
    byte[] all;
    if (set.family == Family.BINARY) {
      all = BitOrder.MSB_FIRST.pack(digits, 1);
    } else {
      int[] fields = new int[set.n / 2];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = ordered(set, 3 * digits[2 * i] + digits[2 * i + 1] & 7);
      }
      all = set.family.order().pack(fields, 3);
      Secret.wipe(fields);
    }
    byte[] bytes = Arrays.copyOf(all, set.bLen + 1 + set.maxMessage);
    Secret.wipe(all);
    int claimed = bytes[set.bLen] & 0xff;
    int length =
        ConstantTime.select(ConstantTime.less(claimed, set.maxMessage), claimed, set.maxMessage);
    bytes[set.bLen] = (byte) length;
    for (int i = 0, at = set.bLen + 1; i < set.maxMessage; i++, at++) {
      bytes[at] = (byte) (bytes[at] & ConstantTime.less(i, length));
    }
    return new MessageBlock(set, bytes);
  }

  /**
   * Returns M as N digits below p. For p = 2 each bit is a digit. For p = 3, three bits give two.
   */
  int[] toDigits() {
    if (set.family == Family.BINARY) {
      return BitOrder.MSB_FIRST.unpack(bytes, 0, set.n, 1);
    }
    int[] fields = set.family.order().unpack(bytes, 0, set.n / 2, 3);
    int[] digits = new int[set.n];
    for (int i = 0; i < fields.length; i++) {
      int field = ordered(set, fields[i]);
      digits[2 * i] = Trits.third(field);
      digits[2 * i + 1] = Trits.reduce(field);
    }
    Secret.wipe(fields);
    return digits;
  }

  /** Returns the seed of r, in a time that does not depend on the message's length. */
  BlindingSeed seed(NtruPublicKey key) {
    byte[] padded = Bytes.slice(bytes, set.bLen + 1, set.maxMessage);
    BlindingSeed seed = BlindingSeed.hidingLength(key, padded, length(), bytes);
    Secret.wipe(padded);
    return seed;
  }

  byte[] message() {
    return Bytes.slice(bytes, set.bLen + 1, length());
  }

  @Override
  public void close() {
    Secret.wipe(bytes);
  }

  private int length() {
    return bytes[set.bLen] & 0xff;
  }

  /** Bouncy Castle reads bits from the lowest, but still gives the first of three the weight 4. */
  private static int ordered(NtruParameters set, int field) {
    return set.family == Family.BC ? (field & 1) << 2 | (field & 2) | field >> 2 : field;
  }
}
