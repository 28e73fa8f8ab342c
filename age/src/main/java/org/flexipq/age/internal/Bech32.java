package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Locale;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.ConstantTime;

/**
 * Strings of Bech32 (BIP 173) with one prefix, and without its limit of 90 characters. A string is
 * the prefix, "1", the bytes in groups of five bits, and six such groups as a checksum.
 *
 * <p>The bytes may be a private key, so they decide no branch and no array index.
 */
final class Bech32 {
  private static final String SYMBOLS = "qpzry9x8gf2tvdw0s3jn54khce6mua7l";
  private static final int GROUP_BITS = 5;
  private static final int GROUP_MASK = (1 << GROUP_BITS) - 1;
  private static final int CHECKSUM_GROUPS = 6;

  /** The generator of the checksum's BCH code, times 1, 2, 4, 8 and 16 in GF(32). */
  private static final int[] GENERATOR = {
    0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3
  };

  private final String prefix;
  private final byte[] start;
  private final String symbols;

  /** The whole string has the case of the prefix. */
  Bech32(String prefix) {
    this.prefix = prefix.toLowerCase(Locale.ROOT);
    start = (prefix + "1").getBytes(US_ASCII);
    symbols = prefix.equals(this.prefix) ? SYMBOLS : SYMBOLS.toUpperCase(Locale.ROOT);
  }

  /** Tells whether a text starts with this prefix and the "1", in either case. */
  boolean isPrefixOf(byte[] text) {
    return AsciiText.startsWithIgnoringCase(text, 0, prefix + "1");
  }

  byte[] encode(byte[] bytes) {
    int dataGroups = groupsFor(bytes.length);
    byte[] groups = new byte[dataGroups + CHECKSUM_GROUPS];
    regroup(bytes, bytes.length, Byte.SIZE, groups, GROUP_BITS);
    int checksum = polymod(groups) ^ 1;
    for (int i = groups.length - 1; i >= dataGroups; i--, checksum >>= GROUP_BITS) {
      groups[i] = (byte) (checksum & GROUP_MASK);
    }
    byte[] text = Arrays.copyOf(start, start.length + groups.length);
    for (int i = 0; i < groups.length; i++) {
      text[start.length + i] = symbolOf(groups[i]);
    }
    Secret.wipe(groups);
    return text;
  }

  /**
   * Returns the {@code size} bytes of a text that has this prefix.
   *
   * @throws InvalidKeySpecException with a cause that quotes nothing of the text
   */
  byte[] decode(byte[] text, int size) throws InvalidKeySpecException {
    int dataGroups = groupsFor(size);
    byte[] groups = new byte[dataGroups + CHECKSUM_GROUPS];
    if (text.length != start.length + groups.length) {
      throw new InvalidKeySpecException(
          "it has %s characters, not %s".formatted(text.length, start.length + groups.length));
    }
    byte[] padded = new byte[size + 1];
    try {
      int all = 0;
      for (int i = 0; i < groups.length; i++) {
        groups[i] = valueOf(text[start.length + i]);
        all |= groups[i];
      }
      if (all < 0 || !Arrays.equals(text, 0, start.length, start, 0, start.length)) {
        throw new InvalidKeySpecException(
            "it has a wrong character, or is not all in %s case"
                .formatted(symbols.equals(SYMBOLS) ? "lower" : "upper"));
      }
      if (polymod(groups) != 1) {
        throw new InvalidKeySpecException("its checksum is wrong");
      }
      regroup(groups, dataGroups, GROUP_BITS, padded, Byte.SIZE);
      if (padded[size] != 0) {
        throw new InvalidKeySpecException("its padding is not zero");
      }
      return Arrays.copyOf(padded, size);
    } finally {
      Secret.wipe(groups, padded);
    }
  }

  private static int groupsFor(int bytes) {
    return (Byte.SIZE * bytes + GROUP_BITS - 1) / GROUP_BITS;
  }

  /** Copies the bits of the first {@code count} values into zeroed ones, highest bit first. */
  private static void regroup(byte[] from, int count, int fromBits, byte[] to, int toBits) {
    for (int i = 0; i < count * fromBits; i++) {
      int bit = from[i / fromBits] >> (fromBits - 1 - i % fromBits) & 1;
      to[i / toBits] = (byte) (to[i / toBits] | bit << (toBits - 1 - i % toBits));
    }
  }

  /** The BIP's polymod, over the expanded prefix and the groups. It is 1 for a sound string. */
  private int polymod(byte[] groups) {
    int checksum = 1;
    for (int i = 0; i < prefix.length(); i++) {
      checksum = absorb(checksum, prefix.charAt(i) >> GROUP_BITS);
    }
    checksum = absorb(checksum, 0);
    for (int i = 0; i < prefix.length(); i++) {
      checksum = absorb(checksum, prefix.charAt(i) & GROUP_MASK);
    }
    for (byte group : groups) {
      checksum = absorb(checksum, group);
    }
    return checksum;
  }

  /** Multiplies a polynomial of six groups by x, adds a group, and reduces by the generator. */
  private static int absorb(int checksum, int group) {
    int keptBits = (CHECKSUM_GROUPS - 1) * GROUP_BITS;
    int next = (checksum & ((1 << keptBits) - 1)) << GROUP_BITS ^ group;
    for (int i = 0; i < GROUP_BITS; i++) {
      next ^= GENERATOR[i] & ConstantTime.bit(checksum, keptBits + i);
    }
    return next;
  }

  private byte symbolOf(int value) {
    int symbol = 0;
    for (int i = 0; i < symbols.length(); i++) {
      symbol |= symbols.charAt(i) & ConstantTime.equal(i, value);
    }
    return (byte) symbol;
  }

  /** Returns -1 for a character that is no symbol. */
  private byte valueOf(byte symbol) {
    int value = -1;
    for (int i = 0; i < symbols.length(); i++) {
      value = ConstantTime.select(ConstantTime.equal(symbols.charAt(i), symbol), i, value);
    }
    return (byte) value;
  }
}
