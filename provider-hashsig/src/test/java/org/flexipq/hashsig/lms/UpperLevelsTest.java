package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.sign;
import static org.flexipq.hashsig.StatefulKeys.verifies;
import static org.flexipq.hashsig.lms.EarlierSignatures.NONE;
import static org.flexipq.hashsig.lms.LmsKeys.seeded;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An upper leaf signs its child again in each process, and must give the same bytes each time. */
class UpperLevelsTest {
  private static final HssParameters SET = LmsKeys.set("HSS-SHA256_M24-H5W4-H5W2-H5W4");
  private static final int INDEX = 2 * 1024 + 3 * 32;

  private final StatefulKey key = seeded(SET.name());
  private final byte[] expected = upperPart(sign(at(seeded(SET.name()), INDEX), MESSAGE));

  UpperLevelsTest() throws Exception {}

  @Test
  void eachProcessAndEachEngineSignsTheChildrenAlike(@TempDir Path directory) throws Exception {
    Path file = Files.write(directory.resolve("key"), key.getEncoded());
    int index = INDEX;

    for (String option : List.of("lanes=true", "lanes=false", "threads=1")) {
      String printed =
          Program.run(
                  Program.java(
                      List.of("-Dflexipq." + option), Signer.class, file.toString(), "" + ++index))
              .succeeded();
      assertThat(upperPart(HexFormat.of().parseHex(printed))).isEqualTo(expected);
    }
  }

  @Test
  void damagedPreparedWorkIsIgnoredAndNeverSigned() throws Exception {
    byte[] prepared = at(key, INDEX).prepare(Progress.NONE);
    StatefulKey restarted = restarted();

    for (int position = 0; position < prepared.length; position += Integer.BYTES) {
      assertThat(restarted.resume(Samples.flipped(prepared, position + 3))).isFalse();
    }
    assertThat(upperPart(sign(restarted, MESSAGE))).isEqualTo(expected);
  }

  @Test
  void preparedWorkServesOneSignatureAndIsNoSourceOfLaterOnes() throws Exception {
    StatefulKey restarted = restarted();

    assertThat(restarted.resume(at(key, INDEX + 32).prepare(Progress.NONE))).isFalse();
    assertThat(restarted.resume(at(key, INDEX).prepare(Progress.NONE))).isTrue();
    for (int i = 0; i < 2; i++) {
      byte[] signature = sign(restarted, MESSAGE);
      assertThat(upperPart(signature)).isEqualTo(expected);
      assertThat(verifies(key.publicKey(), MESSAGE, signature)).isTrue();
    }
  }

  /** The top tree is the same, so this work leads to the public key through valid signatures. */
  @Test
  void preparedWorkOfOtherLowerLevelsIsIgnored() throws Exception {
    StatefulKey twin = seeded("HSS-SHA256_M24-H5W4-H5W4-H5W2");
    byte[] prepared = at(twin, INDEX).prepare(Progress.NONE);

    assertThat(twin.publicKey()).isEqualTo(key.publicKey());
    assertThat(restarted().resume(prepared)).isFalse();
  }

  @Test
  void otherLowerLevelsFailTheChecksum() throws Exception {
    KeyInfo other = KeyInfo.parse(seeded("HSS-SHA256_M24-H5W4-H5W2-H5W8").getEncoded());
    byte[] spliced =
        KeyInfo.encodePrivate(
            other.oid(), other.parameters(), KeyInfo.parse(key.getEncoded()).key());

    assertThatThrownBy(() -> KeyFiles.decode(spliced))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("checksum");
  }

  @Test
  void noSpecNamesTheLowerLevelsOfAPrivateKey() {
    var spec = new RawKeySpec(SET, Bytes.concat(LmsKeys.seed(SET), LmsKeys.identifier()));

    assertThatThrownBy(() -> Registry.getKeyFactory("HSS").generatePrivate(spec))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("one level");
  }

  @Test
  void damagedNodesOrSeedUnderAGoodChecksumSignNothing() throws Exception {
    HssForest forest = new HssForest(SET, LmsKeys.identifier(), LmsKeys.seed(SET));
    HssForest wrongSeed = new HssForest(SET, LmsKeys.identifier(), new byte[24]);
    Hypertree trees = Hypertree.generate(forest, Progress.NONE);
    IndexRange range = key.range();
    byte[] wrongNodes = Samples.flipped(trees.savedLevel(), 100);

    assertThatThrownBy(
            () ->
                KeyFiles.decode(
                    PrivateKeyEncoding.encode(forest, range, trees.root(), wrongNodes, NONE)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("nodes do not lead to its root");
    byte[] encoding =
        PrivateKeyEncoding.encode(wrongSeed, range, trees.root(), trees.savedLevel(), NONE);
    assertThatThrownBy(() -> sign(at((StatefulKey) KeyFiles.decode(encoding), INDEX), MESSAGE))
        .isInstanceOf(SignatureException.class)
        .hasMessageContaining("secrets do not lead to its root");
  }

  private StatefulKey restarted() throws Exception {
    return at((StatefulKey) KeyFiles.decode(key.getEncoded()), INDEX);
  }

  /** Returns all of a signature that the upper levels make. */
  private static byte[] upperPart(byte[] signature) {
    return Arrays.copyOf(signature, signature.length - SET.bottom().signatureSize());
  }

  /** Prints the signature that a key file makes at an index. */
  static final class Signer {
    public static void main(String[] arguments) throws Exception {
      StatefulKey key = (StatefulKey) KeyFiles.read(Path.of(arguments[0]));
      byte[] signature = sign(at(key, Long.parseLong(arguments[1])), Samples.bytes(5, 1));
      System.out.print(HexFormat.of().formatHex(signature));
    }
  }
}
