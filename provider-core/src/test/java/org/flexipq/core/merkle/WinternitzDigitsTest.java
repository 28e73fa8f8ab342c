package org.flexipq.core.merkle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flexipq.core.merkle.WinternitzDigits.Convention;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the shared digits with a plain version of each scheme's own definition. */
class WinternitzDigitsTest {
  /** RFC 8391, algorithm 5. SLH-DSA has the rows with w = 16 and n up to 32. */
  @ParameterizedTest
  @CsvSource({
    "16, 4, 35",
    "24, 4, 51",
    "32, 4, 67",
    "64, 4, 131",
    "24, 2, 101",
    "32, 2, 133",
    "64, 2, 261"
  })
  void standardDigitsAreThoseOfWotsPlus(int n, int lgW, int len) {
    WinternitzDigits digits = new WinternitzDigits(Convention.STANDARD, n, lgW);
    int len1 = 8 * n / lgW;
    int checksumBits = (len - len1) * lgW;

    for (byte[] digest : digests(n)) {
      int[] message = cut(digest, lgW, len1);
      int checksum = Arrays.stream(message).map(digit -> (1 << lgW) - 1 - digit).sum();
      byte[] shifted = ByteBuffer.allocate(4).putInt(checksum << (32 - checksumBits)).array();
      assertThat(digits.of(digest)).isEqualTo(join(message, cut(shifted, lgW, len - len1)));
    }
  }

  /** RFC 8554, section 4.4. The chains p and the shift ls are those of each LM-OTS type. */
  @ParameterizedTest
  @CsvSource({
    "32, 1, 265, 7",
    "32, 2, 133, 6",
    "32, 4, 67, 4",
    "32, 8, 34, 0",
    "24, 1, 200, 8",
    "24, 2, 101, 6",
    "24, 4, 51, 4",
    "24, 8, 26, 0"
  })
  void standardDigitsAreThoseOfLmOts(int n, int w, int p, int ls) {
    WinternitzDigits digits = new WinternitzDigits(Convention.STANDARD, n, w);

    assertThat(digits.count()).isEqualTo(p);
    for (byte[] digest : digests(n)) {
      int sum = Arrays.stream(cut(digest, w, 8 * n / w)).map(digit -> (1 << w) - 1 - digit).sum();
      byte[] extended =
          ByteBuffer.allocate(n + 2).put(digest).putShort((short) (sum << ls)).array();
      assertThat(digits.of(digest)).isEqualTo(cut(extended, w, p));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 32, 48, 64})
  void cmssDigitsAreThoseOfTwoBigEndianNumbers(int n) {
    for (int w = 1; w <= 4; w++) {
      WinternitzDigits digits = new WinternitzDigits(Convention.CMSS, n, w);
      int base = 1 << w;
      int t1 = (int) Math.ceil(8.0 * n / w);
      int t2 = (int) Math.ceil((BigInteger.valueOf(t1).bitLength() + w) / (double) w);

      for (byte[] digest : digests(n)) {
        int[] message = write(new BigInteger(1, digest), base, t1);
        int checksum = Arrays.stream(message).map(digit -> base - digit).sum();
        assertThat(digits.of(digest))
            .isEqualTo(join(message, write(BigInteger.valueOf(checksum), base, t2)));
      }
    }
  }

  @Test
  void sphincs256DigitsAreTheNibblesWithTheLowOneFirst() {
    WinternitzDigits digits = new WinternitzDigits(Convention.SPHINCS_256, 32, 4);

    for (byte[] digest : digests(32)) {
      int[] message = IntStream.range(0, 64).map(i -> digest[i / 2] >> (i % 2 * 4) & 15).toArray();
      int sum = Arrays.stream(message).map(digit -> 15 - digit).sum();
      assertThat(digits.of(digest))
          .isEqualTo(join(message, new int[] {sum % 16, sum / 16 % 16, sum / 256}));
    }
  }

  /** This is what the checksum is for. Digests of one byte allow a check of every pair. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void everyOtherDigestHasALowerDigit(int bits) {
    for (Convention convention : Convention.values()) {
      WinternitzDigits digits = new WinternitzDigits(convention, 1, bits);
      List<int[]> all =
          IntStream.range(0, 256).mapToObj(value -> digits.of(new byte[] {(byte) value})).toList();

      for (int[] signed : all) {
        assertThat(all)
            .filteredOn(
                forged -> IntStream.range(0, digits.count()).allMatch(i -> forged[i] >= signed[i]))
            .hasSize(1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 4", "32, 0", "32, 16"})
  void impossibleSizesAreRefused(int n, int bits) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new WinternitzDigits(Convention.STANDARD, n, bits));
  }

  /** Returns the digests with the largest and the smallest checksum, and random ones. */
  private static List<byte[]> digests(int n) {
    byte[] ones = new byte[n];
    Arrays.fill(ones, (byte) 0xff);
    List<byte[]> digests = new ArrayList<>(List.of(new byte[n], ones));
    IntStream.range(0, 200).forEach(seed -> digests.add(Samples.bytes(n, seed)));
    return digests;
  }

  /** Reads digits from the left of a byte string, one bit at a time. */
  private static int[] cut(byte[] bytes, int bits, int count) {
    int[] digits = new int[count];
    for (int bit = 0; bit < count * bits; bit++) {
      digits[bit / bits] = 2 * digits[bit / bits] + (bytes[bit / 8] >> (7 - bit % 8) & 1);
    }
    return digits;
  }

  /** Writes a number in a base, with leading zeros. */
  private static int[] write(BigInteger number, int base, int count) {
    String text = number.toString(base);
    return ("0".repeat(count - text.length()) + text)
        .chars()
        .map(digit -> Character.digit(digit, base))
        .toArray();
  }

  private static int[] join(int[] first, int[] second) {
    return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }
}
