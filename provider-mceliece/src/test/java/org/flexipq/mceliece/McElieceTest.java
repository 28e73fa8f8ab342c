package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.flexipq.api.AlgorithmParameterGenerator;
import org.flexipq.api.AsymmetricCipher;
import org.flexipq.api.Cipher;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.Bits;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class McElieceTest {
  private static final McElieceOptions DEFAULT = McElieceOptions.DEFAULT;

  @Test
  void tenThousandMessagesComeBack() throws Exception {
    KeyPair keys = McEliece.generate(McEliece.KI, "m10-t13-n888");
    Cipher encrypter = McEliece.encrypter(keys.getPublic(), DEFAULT, Samples.random(1));
    List<Cipher> decrypters = McEliece.decrypters(keys.getPrivate(), DEFAULT);
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      byte[] message = Samples.bytes(i % 125, i);
      Arrays.fill(message, 0, Math.min(message.length, random.nextInt(4)), (byte) 0);
      Arrays.fill(
          message, Math.max(0, message.length - random.nextInt(4)), message.length, (byte) 0);
      byte[] sealed = encrypter.doFinal(message);

      assertThat(sealed).hasSize(encrypter.getOutputSize(message.length));
      for (Cipher decrypter : decrypters) {
        assertThat(decrypter.getOutputSize(sealed.length)).isGreaterThanOrEqualTo(message.length);
        assertThat(decrypter.doFinal(sealed)).isEqualTo(message);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "m4-t2",
        "m5-t3",
        "m6-t4-n56",
        "m7-t17",
        "m8-t31",
        "m9-t9",
        "m10-t38",
        "m10-t65",
        "m10-t101",
        "m13-t7-n400"
      })
  void anyShapeWorksInBothSchemesAfterEncoding(String set) throws Exception {
    for (String algorithm : List.of(McEliece.KI, McEliece.ORIGINAL)) {
      KeyPair keys = McEliece.generate(algorithm, set);
      FlexiPrivateKey key = (FlexiPrivateKey) KeyFiles.decode(keys.getPrivate().getEncoded());
      assertThat(key.publicKey()).isEqualTo(KeyFiles.decode(keys.getPublic().getEncoded()));
      var encrypter =
          (AsymmetricCipher) McEliece.encrypter(keys.getPublic(), DEFAULT, Samples.random(1));

      for (int length = 0; length <= Math.min(encrypter.getMaxMessageSize(), 90); length++) {
        byte[] message = length % 2 == 0 ? new byte[length] : Samples.bytes(length, 1);
        for (Cipher decrypter : McEliece.decrypters(key, DEFAULT)) {
          assertThat(decrypter.doFinal(encrypter.doFinal(message))).isEqualTo(message);
        }
      }
    }
  }

  @Test
  void everyAlteredCiphertextFailsAlike() throws Exception {
    KeyPair keys = McEliece.generate(McEliece.KI, "m9-t13");
    byte[] sealed =
        McEliece.encrypter(keys.getPublic(), DEFAULT, Samples.random(1)).doFinal(new byte[5]);
    SystematicCode code = new SystematicCode(((McEliecePublicKey) keys.getPublic()).matrix());
    int word = sealed.length - 64;
    List<byte[]> altered = new ArrayList<>(List.of(new byte[sealed.length]));
    for (int bit = 0; bit < 8 * sealed.length; bit++) {
      altered.add(flip(sealed, bit));
      // Some of these move an error, and so keep the weight.
      altered.add(flip(flip(sealed, bit), 8 * word + (37 * bit + 1) % 512));
    }
    // Adding a codeword keeps the errors. The last three change the spare bits alone.
    for (int row = 0; row < code.r().rows; row++) {
      long[] unit = new long[8];
      Bits.setSecretly(unit, row);
      byte[] sum = new byte[sealed.length];
      Bits.toBytes(code.encode(unit), sum, word, 64);
      Words.xor(sealed, 0, sum, 0, sum.length);
      altered.add(sum);
    }
    altered.removeIf(each -> Arrays.equals(each, sealed));

    assertThat(code.r().rows % 8).isEqualTo(3);
    for (Cipher decrypter : McEliece.decrypters(keys.getPrivate(), DEFAULT)) {
      assertThat(decrypter.doFinal(sealed)).isEqualTo(new byte[5]);
      altered.forEach(each -> McEliece.assertRefused(decrypter, each));
    }
  }

  @Test
  void decodersAcceptExactlyTErrorsWhereverTheyAre() {
    Random random = new Random(1);
    GoppaCode code =
        GoppaCode.generate(McElieceParameters.of(6, 5), Samples.random(1), Progress.NONE);
    for (int i = 0; i < 3000; i++) {
      long errors = random.ints(0, 64).distinct().limit(i % 6).mapToLong(j -> 1L << j).sum();
      long[] u = {random.nextLong() >>> 30};
      long word = code.systematic.encode(u)[0] ^ errors;
      for (McElieceOptions.Decoding decoding : McElieceOptions.Decoding.values()) {
        GoppaCode.Decoded decoded = code.decode(new long[] {word}, decoding);

        assertThat(decoded.good()).isEqualTo(i % 6 == 5 ? -1 : 0);
        assertThat(decoded.errors()[0] & decoded.good()).isEqualTo(errors & decoded.good());
      }
    }
  }

  @Test
  void ownKeysCannotBeDowngradedAndDestroyedOnesDoNotDecrypt() throws Exception {
    KeyPair keys = McEliece.generate(McEliece.KI, "m8-t8");
    for (McElieceOptions weaker :
        List.of(
            DEFAULT.withoutPadding(),
            DEFAULT.withDigest("SHA-1"),
            DEFAULT.withDialect(McElieceOptions.Dialect.BOUNCY_CASTLE))) {
      assertThatThrownBy(() -> McEliece.decrypter(keys.getPrivate(), weaker))
          .isInstanceOf(InvalidAlgorithmParameterException.class);
    }
    byte[] sealed =
        McEliece.encrypter(keys.getPublic(), DEFAULT, Samples.random(1)).doFinal(new byte[1]);
    List<Cipher> decrypters = McEliece.decrypters(keys.getPrivate(), DEFAULT);

    keys.getPrivate().destroy();

    decrypters.forEach(decrypter -> McEliece.assertRefused(decrypter, sealed));
  }

  @Test
  void everySetIsLegacyAtNoMoreThanTheCostOfKeyRecovery() {
    for (String name : McElieceRegistrar.SETS) {
      for (KeyPurpose form : KeyPurpose.values()) {
        SecurityLabel label = McElieceParameters.parse(name).in(form).label();

        assertThat(label.status()).isEqualTo(SecurityLabel.Status.LEGACY);
        assertThat(label.bits()).isLessThanOrEqualTo(79);
        assertThat(label.caveat()).isNotEmpty();
      }
    }
    assertThat(McElieceParameters.of(13, 200).label().bits()).isEqualTo(79);
    assertThat(McElieceParameters.of(11, 25).label().bits()).as("2^79 to decode").isEqualTo(64);
    assertThat(McElieceParameters.of(4, 2, 16).in(KeyPurpose.BOUNCY_CASTLE).label().bits())
        .isZero();
  }

  /** The keys are the highest strengths for which the first release gives each set. */
  @Test
  void eachStrengthChoosesTheSetThatItAlwaysHas() throws Exception {
    AlgorithmParameterGenerator generator = Registry.getAlgParamGenerator(McEliece.KI);
    var sets =
        new TreeMap<>(
            Map.of(
                79,
                "m11-t25",
                102,
                "m11-t50",
                108,
                "m11-t70",
                119,
                "m12-t38",
                134,
                "m12-t48",
                153,
                "m12-t64",
                180,
                "m13-t96-n4608",
                246,
                "m13-t128-n6688",
                256,
                "m13-t128"));
    for (int strength = 1; strength <= 256; strength++) {
      generator.init(strength, Samples.random(1));
      assertThat(generator.generateParameters())
          .hasToString("McEliece-" + sets.ceilingEntry(strength).getValue());
    }
    assertThatThrownBy(() -> generator.init(257, Samples.random(1)))
        .isInstanceOf(InvalidParameterException.class);
  }

  @Test
  void roughLabelsClaimNoMoreThanTheEstimator() {
    for (int[] row : AttackCost.ESTIMATED) {
      int rough = AttackCost.rough(McElieceParameters.of(row[0], row[1], row[2]));

      assertThat(rough).isBetween(row[3] - 12, row[3]);
      assertThat(rough - 8).isLessThanOrEqualTo(row[4]);
    }
  }

  @Test
  void largestSetWorksInASmallHeapWhichAlsoLimitsMessages() throws Exception {
    assertThat(Program.run(Program.java(List.of("-Xmx64m"), SmallHeap.class)).succeeded())
        .contains("came back: true", "the message has 9000000 bytes, and the limit is");
  }

  static final class SmallHeap {
    public static void main(String[] arguments) throws Exception {
      KeyPair keys = McEliece.generate(McEliece.KI, "m13-t128");
      Cipher encrypter = McEliece.encrypter(keys.getPublic(), DEFAULT, Samples.random(1));
      byte[] message = Samples.bytes(((AsymmetricCipher) encrypter).getMaxMessageSize(), 1);
      byte[] opened =
          McEliece.decrypter(keys.getPrivate(), DEFAULT).doFinal(encrypter.doFinal(message));
      System.out.println("came back: " + Arrays.equals(opened, message));
      System.out.println(catchThrowable(() -> encrypter.doFinal(new byte[9_000_000])));
    }
  }

  private static byte[] flip(byte[] bytes, int bit) {
    byte[] copy = bytes.clone();
    copy[bit / 8] ^= (byte) (1 << bit % 8);
    return copy;
  }
}
