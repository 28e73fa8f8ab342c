package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.junit.jupiter.api.Test;

/** Contexts, digests and deterministic signatures in the command. */
class SlhDsaCommandsTest extends Workspace {
  private static final String SET = "SLH-DSA-SHA2-128f";

  @Test
  void signatureVerifiesOnlyUnderItsContextWhichIsUtf8() throws Exception {
    keygen(SET, "key");
    flexipq("sign -k ./key --context Übung ./file").succeeded();
    Signature engine = Registry.getSignature("SLH-DSA");
    engine.initVerify(KeyFiles.readPublic(path("key.pub")));
    engine.setParameter(new ContextParameterSpec("Übung".getBytes(UTF_8)));

    assertThat(engine.verify(path("file"), Files.readAllBytes(path("file.sig")))).isTrue();
    flexipq("verify -k ./key.pub --context Übung ./file").succeeded();
    assertFails("verify -k ./key.pub ./file", 1, "another choice of --context");
    assertFails("verify -k ./key.pub --context other ./file", 1, "BAD");
    assertFails("sign -k ./key ./file --context " + "ü".repeat(128), 2, "this one has 256");
    assertFails("sign -k ./key ./file --context \uFFFDbung", 2, "not valid text in this locale");
  }

  @Test
  void digestFromElsewhereGivesTheSignatureOfItsFile() throws Exception {
    keygen(SET, "key");
    byte[] digest = MessageDigest.getInstance("SHA-384").digest(Files.readAllBytes(path("file")));
    Files.write(path("digest"), digest);

    flexipq("sign -k ./key --deterministic --pre-hash sha384 ./file").succeeded();
    flexipq("sign -k ./key --deterministic --digest SHA-384 ./digest").succeeded();

    assertThat(path("digest.sig")).hasSameBinaryContentAs(path("file.sig"));
    flexipq("verify -k ./key.pub --pre-hash sha2-384 ./file").succeeded();
    flexipq("verify -k ./key.pub --digest SHA-384 ./digest").succeeded();
    assertFails("verify -k ./key.pub ./file", 1, "BAD");
    assertFails("verify -k ./key.pub --digest SHA-384 ./file", 2, "48 raw bytes, and it has 8");
    assertFails("sign -k ./key --digest SHA-256 -o ./none ./digest", 2, "32 raw bytes");
    assertFails("sign -k ./key --digest SHA-384 --pre-hash SHA-384 ./file", 2, "or --digest");
    assertFails("sign -k ./key --pre-hash MD5 ./file", 2, "must be one of");
    assertThat(files()).doesNotContain("none");
  }

  @Test
  void preHashKeyNeedsNoOptionAndTakesNoOtherHash() {
    keygen(SET + "-with-sha256", "key");
    flexipq("sign -k ./key ./file").succeeded();

    flexipq("verify -k ./key.pub ./file").succeeded();
    flexipq("verify -k ./key.pub --pre-hash SHA-256 ./file").succeeded();
    assertFails("sign -k ./key --pre-hash SHA-512 ./file", 2, "SHA-256 only");
  }

  @Test
  void otherKeysRefuseTheOptionsBeforeAnIndexIsSpent() throws Exception {
    keygen(SMALL, "key");

    for (String option :
        List.of("--context boot", "--pre-hash SHA-256", "--digest SHA-256", "--deterministic")) {
      assertFails("sign -k ./key ./file " + option, 2, "cannot use " + option.split(" ")[0]);
    }
    assertFails("verify -k ./key.pub --context boot ./file", 2, "cannot use --context");
    assertThat(key("key").nextIndex()).isZero();
  }
}
