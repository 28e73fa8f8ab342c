package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.lms.LmsKeys.seeded;
import static org.flexipq.hashsig.lms.LmsKeys.withInt;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HssKeyFactoryTest {
  private static final HssParameters SET = LmsKeys.set("LMS-SHA256_M32-H5W1");

  private final FlexiPublicKey key = seeded(SET.name()).publicKey();
  private final byte[] raw = key.otherEncodings().get("raw");

  @Test
  void everyFormOfAPublicKeyGivesTheSameKey() throws Exception {
    KeyFactory factory = Registry.getKeyFactory("LMS");
    byte[] bare = key.otherEncodings().get("raw-bare");

    assertThat(bare).isEqualTo(Arrays.copyOfRange(raw, 4, raw.length));
    assertThat(factory.generatePublic(new RawKeySpec(SET, bare))).isEqualTo(key);
    assertThat(KeyFiles.decode(KeyInfo.encodePublic(LmsRegistrar.OID, Der.NULL, raw)))
        .isEqualTo(key);
    assertThat(KeyFiles.decode(x509(Der.octetsOf(raw).encode()))).isEqualTo(key);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, 'number of levels is 0, not from 1 to 8'",
    "0, 9, number of levels is 9",
    "0, -1, number of levels is 4294967295",
    "4, 4, 'LMS type, 4, is not known'",
    "4, 25, 'LMS type, 25, is not known'",
    "4, -1, 'LMS type, 4294967295, is not known'",
    "8, 0, 'LM-OTS type, 0, is not known'",
    "8, 17, 'LM-OTS type, 17, is not known'",
    "8, 9, have different hashes"
  })
  void wrongNumberInAPublicKeyIsNamed(int offset, int number, String cause) {
    assertRefused(x509(withInt(raw, offset, number)), cause);
  }

  @Test
  void publicKeyOfTheWrongLengthOrWithParametersIsRefused() {
    for (int length = 0; length < raw.length; length++) {
      assertRefused(x509(Arrays.copyOf(raw, length)), "cut short");
    }
    assertRefused(x509(Samples.resized(raw, 2)), "2 bytes after its end");
    assertRefused(KeyInfo.encodePublic(LmsRegistrar.OID, Der.integerOf(1), raw), "takes none");
  }

  @ParameterizedTest
  @CsvSource({"LMS-SHA256_M32-H5W2, raw", "HSS-SHA256_M32-H5W1-H5W1, raw-bare"})
  void rawKeyOfAnotherSetIsRefused(String set, String form) {
    var spec = new RawKeySpec(LmsKeys.set(set), key.otherEncodings().get(form));

    assertThatThrownBy(() -> Registry.getKeyFactory("LMS").generatePublic(spec))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("it is a key of " + SET);
  }

  @Test
  void seedAndIdentifierGiveTheirKey() throws Exception {
    KeyFactory factory = Registry.getKeyFactory("LMS");
    byte[] both = Bytes.concat(LmsKeys.seed(SET), LmsKeys.identifier());

    assertThat(factory.generatePrivate(new RawKeySpec(SET, both))).isEqualTo(seeded(SET.name()));
    assertThatThrownBy(() -> factory.generatePrivate(new RawKeySpec(SET, Samples.resized(both, 1))))
        .isInstanceOf(InvalidKeySpecException.class);
  }

  @Test
  void keysWithOneTopTreeShareOneCounterAndOnlyOneLevelHasABareForm() {
    FlexiPublicKey deeper = seeded("HSS-SHA256_M32-H5W1-H5W1").publicKey();

    assertThat(deeper).isNotEqualTo(key);
    assertThat(deeper.fingerprint()).isEqualTo(key.fingerprint());
    assertThat(deeper.otherEncodings()).containsOnlyKeys("raw");
  }

  private static byte[] x509(byte[] key) {
    return KeyInfo.encodePublic(LmsRegistrar.OID, null, key);
  }

  private static void assertRefused(byte[] encoding, String cause) {
    assertThatThrownBy(() -> KeyFiles.decode(encoding))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
