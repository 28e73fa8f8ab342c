package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.sign;
import static org.flexipq.hashsig.lms.LmsKeys.seeded;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.HexFormat;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.LoggedWarnings;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files in the layouts of hash-sigs and wolfSSL, made of a seeded key's secrets. */
class HashSigsPrivateKeyTest {
  private static final String SET = "HSS-SHA256_M32-H5W2-H5W4";
  private static final String SLOTS = "5253ffffffffffff";

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    SET + ", " + SLOTS,
    "HSS-SHA256_M24-H5W1-H5W4, a5a7ffffffffffff",
    "LMS-SHAKE_M32-H5W1, f9ffffffffffffff",
    "LMS-SHAKE_M32-H10W1, 09ffffffffffffff",
    "LMS-SHAKE_M24-H5W8, 50ffffffffffffff",
    "HSS-SHA256_M32-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1-H5W1, 5151515151515151",
    SET + ", 01020103ffffffffffffffffffffffff",
    "HSS-SHAKE_M24-H5W2-H5W4, 100e100fffffffffffffffffffffffff"
  })
  void eachLayoutGoesOnAtItsIndex(String set, String slots) throws Exception {
    byte[] prv = prv(set, 7, slots);
    StatefulKey key = read(prv, pub(set));

    assertThat(key.isForeign()).isTrue();
    assertThat(key.range()).isEqualTo(new IndexRange(7, seeded(set).range().end()));
    assertThat(sign(at(key, 7), MESSAGE)).isEqualTo(sign(at(seeded(set), 7), MESSAGE));
    assertThat(KeyFiles.decode(Bytes.concat(prv, pub(set)))).isEqualTo(key);
    assertThat(KeyFiles.isEncrypted(prv)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"fw.prv, fw.pub", "FW.PRV, FW.PUB", "fw.v2, fw.v2.pub"})
  void publicKeyIsFoundBesideTheFile(String privateName, String publicName) throws Exception {
    Path file = Files.write(directory.resolve(privateName), prv(SET, 0, SLOTS));

    assertThatThrownBy(() -> KeyFiles.read(file))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("put that beside it");
    Files.write(directory.resolve(publicName), pub(SET));
    assertThat(KeyFiles.readPrivate(file)).isEqualTo(seeded(SET));
  }

  @Test
  void lowerLevelsThatNothingProtectsAreShownInAWarning() throws Exception {
    try (LoggedWarnings log = new LoggedWarnings()) {
      read(prv("LMS-SHA256_M32-H5W1", 0, "51ffffffffffffff"), pub("LMS-SHA256_M32-H5W1"));
      KeyFiles.decode(read(prv(SET, 0, SLOTS), pub(SET)).getEncoded());

      assertThat(log.messages()).singleElement().asString().contains(SET, "adopt -o");
    }
  }

  @Test
  void keyThatDoesNotFitItsPublicKeyIsRefused() {
    byte[] prv = prv(SET, 0, SLOTS);
    byte[] pub = pub(SET);

    assertRefused(prv, Samples.flipped(pub, pub.length - 1), "do not lead to its root");
    assertRefused(Samples.flipped(prv, 20), pub, "do not lead to its root");
    assertRefused(prv, Samples.flipped(pub, 20), "identifiers differ");
    assertRefused(prv(SET, 0, "5353ffffffffffff"), pub, "its public key is one of");
    assertRefused(prv(SET, 0, "52ffffffffffffff"), pub, "its public key is one of");
    assertRefused(prv, pub("LMS-SHAKE_M24-H5W1"), "its public key is one of");
    assertRefused(prv, KeyFiles.toPem(seeded(SET).publicKey()), "not a raw key of HSS");
  }

  @Test
  void filesThatCannotSignAreRefusedWithTheReason() throws Exception {
    byte[] erased = new byte[64];
    Arrays.fill(erased, (byte) -1);

    assertRefused(erased, pub(SET), "exhausted");
    assertRefused(Arrays.copyOf(prv(SET, 0, SLOTS), 48), pub(SET), "before June 2019");
    assertRefused(prv(SET, 1025, SLOTS), pub(SET), "index is 1025");
    assertRefused(prv(SET, 0, "01020b0bffffffffffffffffffffffff"), pub(SET), "mixes hash families");
    assertRefused(prv(SET, 0, "52ff53ffffffffff"), pub(SET), "levels are not known");
    assertRefused(Samples.bytes(64, 1), pub(SET), "neither a PEM nor a DER key");
    assertThatThrownBy(() -> KeyFiles.decode(prv(SET, 0, SLOTS)))
        .hasMessageContaining("read it from a file");
    StatefulKey usedUp = read(prv(SET, 1024, SLOTS), pub(SET));
    assertThatThrownBy(() -> usedUp.adopt(1024)).isInstanceOf(KeyExhaustedException.class);
  }

  @Test
  void tallKeyLoadsAtOnceAndIsCheckedWithProgressWhenAdopted() throws Exception {
    String low = "LMS-SHA256_M24-H5W4";
    byte[] pub = LmsKeys.withInt(pub(low), 4, 12);
    StatefulKey tall = read(prv(low, 0, "c7ffffffffffffff"), pub);
    long[] total = {0};

    assertThatThrownBy(() -> tall.adopt(0, (done, all) -> total[0] = all))
        .isInstanceOf(StateException.class)
        .hasMessageContaining("do not lead to its root");
    assertThat(total).containsExactly(1 << 15);
  }

  private void assertRefused(byte[] prv, byte[] pub, String cause) {
    assertThatThrownBy(() -> read(prv, pub))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  private StatefulKey read(byte[] prv, byte[] pub) throws Exception {
    Files.write(directory.resolve("key.pub"), pub);
    return (StatefulKey) KeyFiles.read(Files.write(directory.resolve("key.prv"), prv));
  }

  private static byte[] prv(String set, long index, String slots) {
    return Bytes.concat(
        HexFormat.of().parseHex(HexFormat.of().toHexDigits(index) + slots),
        LmsKeys.seed(LmsKeys.set(set)),
        LmsKeys.identifier());
  }

  private static byte[] pub(String set) {
    return seeded(set).publicKey().otherEncodings().get("raw");
  }
}
