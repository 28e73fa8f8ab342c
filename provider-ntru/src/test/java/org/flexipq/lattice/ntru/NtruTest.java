package org.flexipq.lattice.ntru;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.Key;
import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.IllegalBlockSizeException;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.core.math.BitOrder;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NtruTest {
  private static final NtruMultiplication DEFAULT = NtruMultiplication.CONSTANT_TIME;

  static List<NtruParameters> sets() {
    return NtruParameters.ALL;
  }

  @ParameterizedTest
  @MethodSource("sets")
  void everyLengthComesBackAndOneMoreIsRefused(NtruParameters set) throws Exception {
    KeyPair keys = Ntru.generate(set);
    Key decoded = KeyFiles.decode(keys.getPrivate().getEncoded());
    SecureRandom random = Samples.random(1);

    assertThat(decoded).isEqualTo(keys.getPrivate());
    for (int length = 0; length <= set.maxMessage; length++) {
      byte[] message = length % 2 == 0 ? new byte[length] : Samples.bytes(length, 1);
      byte[] ciphertext = Ntru.encrypt(keys.getPublic(), message, DEFAULT, random);
      assertThat(ciphertext).hasSize(set.outputSize());
      assertThat(Ntru.decrypt(decoded, ciphertext, DEFAULT)).isEqualTo(message);
    }
    assertThatThrownBy(
            () -> Ntru.encrypt(keys.getPublic(), new byte[set.maxMessage + 1], DEFAULT, random))
        .isInstanceOf(IllegalBlockSizeException.class)
        .hasMessageContainingAll("limit is " + set.maxMessage, "EncryptedFiles");
  }

  @ParameterizedTest
  @ValueSource(strings = {"BIN-ees251ep6", "ees401ep2", "BC-APR2011_439"})
  void everyChangedBitOfACiphertextIsRefused(String name) throws Exception {
    KeyPair keys = Ntru.generate(NtruParameters.named(name));
    byte[] ciphertext = Ntru.encrypt(keys.getPublic(), new byte[5], DEFAULT, Samples.random(1));

    for (int bit = 0; bit < 8 * ciphertext.length; bit++) {
      byte[] changed = ciphertext.clone();
      changed[bit / 8] ^= (byte) (1 << bit % 8);
      Ntru.assertRefused(keys.getPrivate(), changed, DEFAULT);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ees401ep1", "ees541ep1", "ees401ep2", "BC-APR2011_439", "BC-APR2011_439_FAST"})
  void privateKeyWithAnyByteChangedIsRefused(String name) throws Exception {
    NtruParameters set = NtruParameters.named(name);
    byte[] raw = ((RawKey) Ntru.generate(set).getPrivate()).raw();
    KeyFactory factory = Registry.getKeyFactory("NTRUSVES");

    assertThat(factory.generatePrivate(new RawKeySpec(set, raw)))
        .isEqualTo(Ntru.generate(set).getPrivate());
    for (int at = 0; at < raw.length; at++) {
      byte[] changed = raw.clone();
      changed[at] ^= (byte) 0xff;
      assertThatThrownBy(() -> factory.generatePrivate(new RawKeySpec(set, changed)))
          .isInstanceOf(InvalidKeySpecException.class);
    }
  }

  @ParameterizedTest
  @MethodSource("sets")
  void publicKeyOfZerosIsRefused(NtruParameters set) {
    assertThatThrownBy(() -> RawKeys.decodePublic(set, new byte[set.publicKeySize()]))
        .hasMessageContaining("damaged");
  }

  @Test
  void referenceBlobsOpenInBothForms() throws Exception {
    NtruParameters set = NtruParameters.named("ees401ep1");
    NtruPrivateKey key = (NtruPrivateKey) Ntru.generate(set).getPrivate();
    byte[] blob = KeyInfo.parse(key.getEncoded()).key();
    TernaryPolynomial f =
        new TritCoding(set.n, set.keyWeights, false).decode(blob, 5 + set.publicKeySize());
    byte[] head = Arrays.copyOf(blob, 5 + set.publicKeySize());

    head[0] = 1;
    assertThat(RawKeys.decodePublic(set, head)).isEqualTo(key.publicKey());
    head[0] = (byte) 0xff;
    byte[] positions =
        new PositionCoding(set.n, set.keyWeights, BitOrder.MSB_FIRST, 9, false).encode(f);
    assertThat(RawKeys.decodePrivate(set, Bytes.concat(head, positions))).isEqualTo(key);
    blob[0] = (byte) 0xfe;
    assertThat(RawKeys.decodePrivate(set, blob)).isEqualTo(key);
  }

  /** The thesis's OID is 8 bytes shorter than ours. */
  @ParameterizedTest
  @CsvSource({
    "ees251ep6, 296, 218", "ees347ep2, 740, 529", "ees397ep1, 840, 595", "ees491ep1, 1028, 723",
    "ees587ep1, 1220, 853", "ees787ep1, 1620, 1118", "ees251ep7, 548, 194", "ees347ep3, 740, 462",
    "ees397ep2, 840, 518", "ees491ep2, 1028, 630", "ees587ep2, 1220, 738", "ees787ep2, 1620, 969"
  })
  void keySizesAreThoseOfTheThesis(String name, int publicSize, int privateSize) throws Exception {
    KeyPair keys = Ntru.generate(NtruParameters.named("BIN-" + name));

    assertThat(keys.getPublic().getEncoded()).hasSize(publicSize + 8);
    assertThat(keys.getPrivate().getEncoded()).hasSize(privateSize + 8);
  }

  @ParameterizedTest
  @CsvSource({
    "EES1087EP2, ees1087ep2, 'research, 198 bits, 128 quantum'",
    "1.3.6.1.4.1.8342.1.1.2.51, ees587ep1, 'legacy, 118 bits, 106 quantum'",
    "ees587ep1, ees587ep1, 'legacy, 118 bits, 106 quantum'",
    "ees1087ep1, ees1087ep1, 'research, 129 bits, 96 quantum'",
    "ees251ep6, BIN-ees251ep6, 'legacy, 23 bits, 21 quantum'",
    "APR2011_743_FAST, BC-APR2011_743_FAST, 'research, 161 bits, 128 quantum, fails once in 2^117'"
  })
  void namesFindTheirSets(String name, String set, String label) throws Exception {
    ParameterSet found = (ParameterSet) Registry.getAlgParamSpec(name);

    assertThat(found.name()).isEqualTo(set);
    assertThat(found.label()).hasToString(label);
  }

  @ParameterizedTest
  @CsvSource({"ees1087ep2, 440", "ees743ep1, 114", "BC-APR2011_743, 1818"})
  void samplerTakesEnoughCandidates(String name, int candidates) {
    NtruParameters set = NtruParameters.named(name);

    assertThat(RejectionBound.candidates(set.n, set.candidateBits, set.blindingWeights))
        .isEqualTo(candidates);
  }

  @Test
  void samplerGoesOnIfItRunsShort() {
    NtruParameters set = NtruParameters.named("ees1087ep2");

    TernaryPolynomial r =
        Sampler.draw(
            set, set.blindingWeights, count -> IntStream.range(0, count).map(i -> i / 3).toArray());

    assertThat(r.factor(0))
        .isEqualTo(IntStream.range(0, set.n).map(i -> i < 120 ? 1 : i < 240 ? -1 : 0).toArray());
  }
}
