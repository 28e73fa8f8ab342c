package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HashChainsTest {
  /** The rows have the shapes of SLH-DSA and of LMS, and a border with one byte of the header. */
  @ParameterizedTest
  @CsvSource({
    "SHA_256, 64, 22, 16, 16",
    "SHA_256, 64, 22, 32, 32",
    "SHA_256, 0, 23, 32, 24",
    "SHA_256, 128, 5, 16, 32",
    "SHAKE256, 24, 32, 24, 24",
    "SHAKE256, 0, 23, 32, 24",
    "SHAKE128, 165, 3, 7, 13"
  })
  void bothEnginesGiveTheEndsOfPlainChains(
      HashFunction function, int prefixSize, int headerSize, int seedSize, int n) {
    byte[] prefix = Samples.bytes(prefixSize, 1);
    byte[] seed = Samples.bytes(seedSize, 2);
    byte[] mask = Samples.bytes(headerSize, 3);
    int count = Sha256Lanes.CAPACITY + 1;
    byte[] headers = Samples.bytes(count * headerSize, 4);
    for (int end = headerSize; end <= headers.length; end += headerSize) {
      headers[end - 1] = (byte) ((headers[end - 1] & 0xff) % 253);
    }
    for (int steps : new int[] {0, 1, 3}) {
      byte[][] expected = new byte[count][];
      for (int chain = 0; chain < count; chain++) {
        byte[] header = Bytes.slice(headers, chain * headerSize, headerSize);
        byte[] masked = header.clone();
        Words.xor(mask, 0, masked, 0, headerSize);
        expected[chain] = OutsideHash.of(function, Bytes.concat(prefix, masked, seed), n);
        for (int j = 0; j < steps; j++, header[headerSize - 1]++) {
          expected[chain] =
              OutsideHash.of(function, Bytes.concat(prefix, header, expected[chain]), n);
        }
      }
      for (boolean lanes : new boolean[] {false, true}) {
        try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
          HashChains chains = new HashChains(function, prefix, headerSize, n);

          assertThat(chains.ends(seed, headers, mask, steps)).isEqualTo(Bytes.concat(expected));
          chains.wipe();
          assertThat(chains.ends(seed, headers, mask, steps)).isEqualTo(Bytes.concat(expected));
        }
      }
    }
  }

  /** Two seeds leave different values behind, until they are wiped. */
  @ParameterizedTest
  @CsvSource({"SHA_256, false", "SHA_256, true", "SHAKE256, true"})
  void wipeLeavesNothingThatDependsOnTheSeed(HashFunction function, boolean lanes)
      throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
      HashChains[] both = new HashChains[2];
      for (int i = 0; i < both.length; i++) {
        both[i] = new HashChains(function, new byte[0], 22, 16);
        both[i].ends(Samples.bytes(16, i), Samples.bytes(22 * 200, 3), new byte[22], 1);
      }
      assertThat(Leftovers.in(both[0])).isNotEqualTo(Leftovers.in(both[1]));

      both[0].wipe();
      both[1].wipe();

      assertThat(Leftovers.in(both[0])).isEqualTo(Leftovers.in(both[1]));
    }
  }

  @ParameterizedTest
  @CsvSource({"32, 22, 16", "64, 24, 16", "64, 3, 16", "64, 22, 18", "64, 25, 32"})
  void sizesThatLanesCannotHashAreRefusedWithEitherEngine(int prefixSize, int headerSize, int n) {
    HashChains chains = new HashChains(HashFunction.SHA_256, new byte[prefixSize], headerSize, n);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> chains.ends(new byte[16], new byte[headerSize], new byte[headerSize], 1));
  }
}
