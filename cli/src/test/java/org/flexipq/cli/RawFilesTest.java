package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.internal.Scheme;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Raw keys, signatures of the wrong size, and keys whose text was saved in another way. */
class RawFilesTest extends Workspace {
  @ParameterizedTest
  @MethodSource("org.flexipq.cli.CertificateCommandsTest#signatureSchemes")
  void rawKeyOfEverySchemeVerifiesAndTellsTheSizeOfItsSignatures(Scheme scheme) throws Exception {
    keygen(scheme.cheapSet(), "key");
    flexipq("sign -k ./key ./file").succeeded();
    Files.write(path("raw"), ((RawKey) KeyFiles.read(path("key.pub"))).raw());
    String verify = "verify -a " + scheme.cheapSet() + " -k ./raw ./file";
    flexipq(verify).succeeded();

    byte[] signature = Files.readAllBytes(path("file.sig"));
    Files.write(path("file.sig"), Samples.resized(signature, -1));

    var verifier = Registry.getSignature(scheme.name());
    verifier.initVerify(KeyFiles.readPublic(path("key.pub")));
    int most = verifier.getSignatureSize();
    assertFails(verify, 1, "has " + (signature.length - 1) + " bytes");
    assertThat(flexipq(verify).err())
        .as("a set whose signatures can be shorter must be a VariableSignatureSize")
        .containsPattern(
            "this key has " + (signature.length < most ? "at most " : "(at most )?") + most);
  }

  @Test
  void signatureInBase64IsBadAndIsCalledText() throws Exception {
    keygen("ML-DSA-44", "key");
    flexipq("sign -k ./key ./file").succeeded();
    Files.write(path("text"), Base64.getEncoder().encode(Files.readAllBytes(path("file.sig"))));
    Files.write(path("long"), new byte[100_000]);

    assertFails(
        "verify -k ./key.pub -s ./text ./file",
        1,
        "has 3228 bytes, and a signature of this key has 2420. It is text");
    assertFails("verify -k ./key.pub -s ./long ./file", 1, "has at least 19360 bytes");
  }

  /** A raw key is random bytes, so it may start as DER, UTF-16 or a key store does. */
  @ParameterizedTest
  @ValueSource(ints = {0x301e0401, 0xfffe2d00, 0xfeedfeed, 0x30820201})
  void rawPublicKeyMayStartAsAnotherFormatDoes(int start) throws Exception {
    byte[] raw = java.nio.ByteBuffer.wrap(Samples.bytes(32, 1)).putInt(start).array();
    Files.write(path("raw"), raw);

    assertThat(flexipq("export -a SLH-DSA-SHA2-128s ./raw -o ./public").err())
        .contains("only its length says");

    assertThat(((RawKey) KeyFiles.read(path("public"))).raw()).isEqualTo(raw);
  }

  @Test
  void privateKeyInPemIsNotRawEvenIfItsLengthFits() throws Exception {
    keygen("ML-DSA-44", "key");
    Files.writeString(path("padded"), "%-1312s".formatted(Files.readString(path("key"))));

    flexipq("export -a ML-DSA-44 ./padded -o ./public").succeeded();

    assertThat(path("public")).hasSameBinaryContentAs(path("key.pub"));
  }

  @Test
  void rawSeedThatLooksLikeAKeyOfHashSigsIsReadAndBecomesPem() throws Exception {
    byte[] seed = Samples.bytes(64, 1);
    seed[0] = 0;
    seed[15] = (byte) 0xff;
    Files.write(path("seed"), seed);
    assertFails("inspect ./seed", 2, "hash-sigs");

    assertThat(flexipq("passwd -a ML-KEM-768 ./seed --remove").err()).contains("is PEM now");

    assertThat(path("seed")).content().startsWith("-----BEGIN PRIVATE KEY");
    assertThat(((RawKey) KeyFiles.read(path("seed"))).raw()).isEqualTo(seed);
  }

  @Test
  void rawKeysOfAKemEncryptAndDecrypt() throws Exception {
    Files.write(path("seed"), Samples.bytes(64, 1));
    flexipq("export -a ml-kem-512 ./seed --form raw -o ./raw").succeeded();

    flexipq("encrypt -a ML-KEM-512 -k ./raw -o ./sealed ./file").succeeded();
    flexipq("decrypt -a ML-KEM-512 -k ./seed -o ./copy ./sealed").succeeded();

    assertThat(path("copy")).hasContent("firmware");
    assertFails("encrypt -a ML-KEM-512 -k ./seed -o ./other ./file", 2, "has 64 bytes, not 800");
  }

  @Test
  void setThatDoesNotFitIsRefusedWithItsCause() throws Exception {
    keygen("XMSSMT-SHA2_20/4_256", "key");
    flexipq("export ./key --form raw -o ./raw").succeeded();
    Files.write(path("seeds"), Samples.bytes(48, 1));

    assertFails("inspect ./raw", 2, "name its set with -a SET");
    assertFails("inspect -a XMSSMT ./raw", 2, "-a needs a parameter set");
    assertFails("inspect -a XMSSMT-SHA2_20/2_256 ./raw", 2, "the id of XMSSMT-SHA2_20/4_256");
    assertFails("inspect -a ML-DSA-44 ./key.pub", 2, "names its own: XMSSMT-SHA2_20/4_256");
    assertFails("inspect -a LMS-SHA256_M32-H25W8 ./seeds", 2, "as a raw public key");
    flexipq("inspect -a XMSSMT-SHA2_20/4_256 ./key").succeeded();
  }

  @Test
  void xmssKeysOfOtherProgramsShowTheirIndex() throws Exception {
    Files.write(path("botan"), OtherToolsFiles.tallBotanKey(7));
    Files.write(path("reference"), OtherToolsFiles.tallReferenceKey(9));

    assertThat(flexipq("inspect ./botan").succeeded()).contains("7 to 65535");
    assertThat(flexipq("inspect -a XMSS-SHA2_16_256 ./reference").succeeded())
        .contains("9 to 65535");
  }

  @Test
  void textSavedInAnotherWayIsReadOrItsCauseIsNamed() throws Exception {
    keygen("X-Wing", "key");
    flexipq("export ./key --form age-identity -o ./identity").succeeded();
    String fingerprint = ((FlexiKey) KeyFiles.read(path("key"))).fingerprint();

    for (String name : List.of("key", "key.pub", "identity")) {
      String text = Files.readString(path(name));
      for (Charset charset : List.of(UTF_16, UTF_16LE)) {
        Files.writeString(path("saved"), text, charset);
        assertFails("inspect ./saved", 2, "UTF-16");
      }
      for (String lineBreak : List.of("\\n", "\\r\\n", "\\\\n")) {
        Files.writeString(path("saved"), '"' + text.replace("\n", lineBreak) + '"');
        if (name.equals("identity")) {
          assertFails("inspect ./saved", 2, "where a line break belongs");
        } else {
          assertThat(flexipq("inspect ./saved").succeeded()).contains(fingerprint);
        }
      }
    }
  }
}
