package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;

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
    "SHAKE256, 0, 23, 32, 24"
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
}
