package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;

/** What the command has for LMS alone: bare signatures, and the files of hash-sigs. */
class LmsCommandsTest extends Workspace {
  private static final String ONE_LEVEL = "LMS-SHA256_M32-H5W4";
  private static final String TWO_LEVELS = "HSS-SHA256_M32-H5W4-H5W2";

  @Test
  void eachFormVerifiesOnlyAsItselfAndTheErrorNamesTheOther() throws Exception {
    keygen(ONE_LEVEL, "key");
    flexipq("sign -k ./key --bare -o ./bare ./file").succeeded();
    flexipq("sign -k ./key -o ./hss ./file").succeeded();

    assertThat(Files.size(path("bare"))).isEqualTo(Files.size(path("hss")) - 4);
    flexipq("verify -k ./key.pub --bare -s ./bare ./file").succeeded();
    flexipq("verify -k ./key.pub -s ./hss ./file").succeeded();
    assertFails("verify -k ./key.pub -s ./bare ./file", 1, "add --bare");
    assertFails("verify -k ./key.pub --bare -s ./hss ./file", 1, "leave out --bare");
    assertFails("verify -k ./key.pub --bare -s ./bare ./key.pub", 1, "is not this key's signature");
  }

  @Test
  void bareIsRefusedForOtherKeysBeforeAnIndexIsSpent() throws Exception {
    for (String set : new String[] {TWO_LEVELS, SMALL}) {
      keygen(set, set);

      assertFails("sign --bare ./file -k ./" + set, 2, "--bare is for LMS keys of one level");
      assertFails("verify --bare ./file -k ./" + set + ".pub", 2, "--bare is for LMS keys");
      assertFails("export --form raw-bare -o ./out ./" + set, 2, "has no form raw-bare");
      assertThat(key(set).nextIndex()).isZero();
    }
  }

  @Test
  void exportWritesBothRawForms() throws Exception {
    keygen(ONE_LEVEL, "key");
    flexipq("export ./key.pub --form raw -o ./hss").succeeded();
    flexipq("export ./key --form raw-bare -o ./bare").succeeded();

    assertThat(Files.readAllBytes(path("bare"))).hasSize(56).startsWith(0, 0, 0, 5, 0, 0, 0, 3);
    assertThat(path("hss"))
        .hasBinaryContent(Bytes.concat(new byte[] {0, 0, 0, 1}, Files.readAllBytes(path("bare"))));
  }

  @Test
  void keyOfHashSigsIsAdoptedOnlyWithItsOwnPublicKey() throws Exception {
    byte[] secrets = Samples.bytes(48, 1);
    var spec = new RawKeySpec(Registry.getParameterSet(ONE_LEVEL), secrets);
    var top = (StatefulKey) Registry.getKeyFactory("LMS").generatePrivate(spec);
    byte[] pub = top.publicKey().otherEncodings().get("raw");
    pub[3] = 2;
    byte[] header = HexFormat.of().parseHex("0000000000000021" + "5352ffffffffffff");
    Files.write(path("old.prv"), Bytes.concat(header, secrets));

    assertFails("adopt ./old.prv", 2, "put that beside it, as old.pub");
    Files.write(path("old.pub"), Samples.flipped(pub, 59));
    assertFails("adopt ./old.prv", 2, "do not lead to its root");
    Files.write(path("old.pub"), pub);
    assertFails("sign -k ./old.prv ./file", 2, "has no counter");
    Program.Result adopted = flexipq("adopt ./old.prv -o ./key");

    assertThat(adopted.succeeded()).contains("next index 33");
    assertThat(adopted.err()).contains("must never sign with this key again");
    assertThat(path("old.prv")).hasBinaryContent(Bytes.concat(header, secrets));
    flexipq("export ./old.prv -o ./key.pub").succeeded();
    flexipq("sign -k ./key ./file").succeeded();
    flexipq("verify -k ./key.pub ./file").succeeded();
    assertThat(flexipq("inspect ./old.prv").succeeded())
        .contains(TWO_LEVELS)
        .containsPattern("next index: +34");
  }

  @Test
  void damagedNextFileChangesNothingThatTheUpperLevelSigns() throws Exception {
    keygen(TWO_LEVELS, "key");
    flexipq("sign -k ./key -o ./first ./file").succeeded();
    flexipq("prepare ./key").succeeded();
    byte[] prepared = Files.readAllBytes(path("key.next"));
    int childRoot = 5 * 32 + 24; // After the bottom path, and the child's types and identifier.
    Files.write(path("key.next"), Samples.flipped(prepared, childRoot));
    flexipq("sign -k ./key ./file").succeeded();

    flexipq("verify -k ./key.pub ./file").succeeded();
    int upperPart = 4 + 2348 + 56;
    assertThat(Files.readAllBytes(path("file.sig")))
        .startsWith(Arrays.copyOf(Files.readAllBytes(path("first")), upperPart));
  }
}
