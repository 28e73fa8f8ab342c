package org.flexipq.core.merkle;

/**
 * Turns a digest into the digits that a Winternitz one-time key signs: first those of the digest,
 * then those of their checksum. Each digit is the position in one chain that the signature reveals.
 * A forger can only move along a chain, which raises a digit. That lowers the checksum, so one of
 * the checksum's digits would have to fall.
 *
 * <p>The digits are public, since every verifier computes them. Immutable.
 */
public final class WinternitzDigits {
  /** The ways in which schemes order the digits and sum them. Below, b is the bits in a digit. */
  public enum Convention {
    /**
     * The digest is a big-endian number, the checksum is the sum of 2^b - 1 - digit, and both give
     * their most significant digit first. This serves WOTS+ in XMSS (RFC 8391) and SLH-DSA (FIPS
     * 205), and LM-OTS (RFC 8554). Those standards shift the checksum to the left of a byte string
     * and read its digits from there, which gives the same digits.
     */
    STANDARD(true, 0),

    /**
     * The order is the standard one, but the checksum is the sum of 2^b - digit. If b does not
     * divide the digest's length, the first digit is the short one.
     */
    CMSS(true, 1),

    /**
     * The checksum is the standard one, but the digest is a little-endian number, and both give
     * their least significant digit first.
     */
    SPHINCS_256(false, 0);

    private final boolean bigEndian;

    /** What each digit adds to the checksum beyond 2^b - 1 - digit. */
    private final int surplus;

    Convention(boolean bigEndian, int surplus) {
      this.bigEndian = bigEndian;
      this.surplus = surplus;
    }
  }

  private final boolean bigEndian;
  private final int n;
  private final int bits;

  /** The digits in a digest: len_1 in RFC 8391, u in RFC 8554, and t_1 in CMSS. */
  private final int digestDigits;

  /** The checksum of a digest that is all zeros. Each other digest's is this less its digits. */
  private final int largestChecksum;

  /** The digits that the largest checksum needs: len_2 in RFC 8391, and v in RFC 8554. */
  private final int checksumDigits;

  /**
   * Describes the digits of one parameter set.
   *
   * @param n the bytes in a digest
   * @param bits the bits in a digit, from 1 to 8: lg(w) in XMSS and SLH-DSA, and w in LMS and CMSS
   */
  public WinternitzDigits(Convention convention, int n, int bits) {
    if (n < 1 || bits < 1 || bits > Byte.SIZE) {
      throw new IllegalArgumentException(
          n + " bytes cannot be cut into digits of " + bits + " bits");
    }
    bigEndian = convention.bigEndian;
    this.n = n;
    this.bits = bits;
    digestDigits = digitsIn(Byte.SIZE * n, bits);
    largestChecksum = digestDigits * ((1 << bits) - 1 + convention.surplus);
    checksumDigits = digitsIn(Integer.SIZE - Integer.numberOfLeadingZeros(largestChecksum), bits);
  }

  /** Returns the chains in a one-time key: len in RFC 8391, p in RFC 8554, and t in CMSS. */
  public int count() {
    return digestDigits + checksumDigits;
  }

  /** Returns the {@link #count} digits for the first n bytes of {@code digest}. */
  public int[] of(byte[] digest) {
    int[] digits = new int[count()];
    int mask = (1 << bits) - 1;
    int checksum = largestChecksum;
    // Digit i of a number has the weight 2^(i * bits), and lies within two of its bytes.
    for (int i = 0, bit = 0; i < digestDigits; i++, bit += bits) {
      int window = byteOf(digest, bit >> 3) | byteOf(digest, (bit >> 3) + 1) << Byte.SIZE;
      int digit = window >> (bit & 7) & mask;
      digits[place(i, digestDigits)] = digit;
      checksum -= digit;
    }
    for (int i = 0; i < checksumDigits; i++) {
      digits[digestDigits + place(i, checksumDigits)] = checksum >> (i * bits) & mask;
    }
    return digits;
  }

  /** Returns the digest's byte of weight 256^i, which is 0 beyond the digest. */
  private int byteOf(byte[] digest, int i) {
    return i < n ? digest[place(i, n)] & 0xff : 0;
  }

  /** Returns where the i-th least significant of a number's {@code length} parts is written. */
  private int place(int i, int length) {
    return bigEndian ? length - 1 - i : i;
  }

  private static int digitsIn(int bitLength, int bits) {
    return (bitLength + bits - 1) / bits;
  }
}
