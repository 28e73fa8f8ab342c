package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The verbs {@code prove} and {@code check-proof}. */
class ProofCommandsTest extends Workspace {
  /** The SHA-256 of "abc", from FIPS 180. */
  private static final String DIGEST =
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

  /** Adds two numbers of two bits, lowest bit first, into one of three bits. */
  private static final String ADDER =
      """
      7 11
      2 2 2
      1 3

      2 1 0 2 8 XOR
      2 1 0 2 4 AND
      2 1 1 3 5 XOR
      2 1 4 5 9 XOR
      2 1 1 3 6 AND
      2 1 4 5 7 AND
      2 1 6 7 10 XOR
      """;

  private static final String ADD = " --circuit ./adder --low-bit-first";

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(path("abc"), "abc");
    Files.writeString(path("line"), "abc\r\n");
    Files.writeString(path("adder"), ADDER);
    Files.write(path("three"), new byte[] {3});
  }

  @Test
  void preimageIsProvedForItsDigestAndContextOnly() {
    String statement = " --circuit sha256:3 --context prize ";

    assertThat(flexipq("prove" + statement + "--secret ./abc -o ./proof").succeeded().lines())
        .containsExactly("wrote proof", "output: " + DIGEST);

    String check = "check-proof" + statement + "./proof --output ";
    assertThat(flexipq(check + DIGEST.toUpperCase()).succeeded()).startsWith("proof: OK");
    assertFails(check + DIGEST.replace("ba78", "ba79"), 1, "proof: BAD");
    assertFails(check.replace("prize", "other") + DIGEST, 1, "proof: BAD");
  }

  @ParameterizedTest
  @EnumSource
  void checkerAloneChoosesTheLevelAndTheTransform(ProofSystem made) throws IOException {
    String statement = ADD + " --public 1=02 --context sum";
    flexipq("prove --secret ./three -o ./proof" + statement + optionsOf(made)).succeeded();

    String check = "check-proof ./proof --output 05" + statement;
    for (ProofSystem asked : ProofSystem.values()) {
      assertThat(flexipq(check + optionsOf(asked)).status()).isEqualTo(asked == made ? 0 : 1);
    }
    assertThat(flexipq(check).status()).isEqualTo(made == ProofSystem.L3_FS ? 0 : 1);
    Statement sum =
        new Statement(Circuit.read(path("adder")), new byte[] {(byte) 0b1010_0000})
            .withPublicInput(1, new byte[] {0b0100_0000});
    assertThat(made.verify(sum, "sum".getBytes(UTF_8), Files.readAllBytes(path("proof")))).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "--low-bit-first, 0303, 06",
    "--low-bit-first --public 0=01, 02, 03",
    "--public 0=80, 40, c0",
    "--level 1, c0c0, 60"
  })
  void secretFileHoldsTheInputsThatAreNotPublic(String options, String secret, String output)
      throws IOException {
    Files.write(path("secret"), HexFormat.of().parseHex(secret));
    String statement = " --circuit ./adder " + options;

    assertThat(
            flexipq("prove --quiet --secret ./secret -o ./proof" + statement).succeeded().lines())
        .containsExactly("output: " + output);

    flexipq("check-proof ./proof --output " + output + statement).succeeded();
  }

  @Test
  void proofHoldsForItsPublicInputsOnly() {
    flexipq("prove --secret ./three -o ./proof --public 1=02" + ADD).succeeded();

    for (String other : List.of(" --public 1=03", " --public 0=02", "")) {
      assertFails("check-proof ./proof --output 05" + ADD + other, 1, "BAD");
    }
  }

  @ParameterizedTest
  @CsvSource({"0", "1000", "4000000000"})
  void proofOfAnotherLengthIsBad(long length) throws IOException {
    flexipq("prove --secret ./three -o ./proof --public 1=02" + ADD).succeeded();
    try (RandomAccessFile proof = new RandomAccessFile(path("proof").toFile(), "rw")) {
      proof.setLength(length);
    }

    assertFails("check-proof ./proof --output 05 --public 1=02" + ADD, 1, "BAD");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sha256:3 --secret ./line                           | has 5. It ends with a line break
      SHA256:4 --secret ./abc                            | needs 4 raw bytes
      sha256:1 --secret ./file                           | has more
      sha256:0 --secret ./abc                            | from 1 to 4096
      sha256:99999999999 --secret ./abc                  | needs the secret's length
      sha256:3 --secret ./abc --level 2                  | --level is 1, 3 or 5
      sha256:3 --secret ./abc --low-bit-first            | is for a circuit's file
      sha256:3 --secret ./abc --public 0=616263          | nothing to prove
      ./absent --secret ./abc                            | cannot read absent
      ./file --secret ./abc                              | line 1
      - --secret -                                       | given for two inputs
      ./adder --secret ./three                           | 2 secret inputs need 2 raw bytes
      ./adder --secret ./three --public 1=40             | the last 6 bits of its bytes must be zero
      ./adder --secret ./three --public 1=04 --low-bit-first | the first 6 bits
      ./adder --secret ./three --public 2=00             | no input 2
      ./adder --secret ./three --public 1=0g             | --public 1 needs 2 hex digits
      ./adder --secret ./three --public 00               | as in 1=00ff
      ./adder --secret ./three --public 1=00 --public 1=40 | given twice
      """)
  void mistakeIsNamedAndWritesNothing(String arguments, String cause) throws IOException {
    List<String> before = files();

    assertFails("prove -o ./proof --circuit " + arguments, 2, cause);

    assertThat(files()).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void nothingIsOverwritten() {
    assertFails("prove --circuit sha256:3 --secret ./abc -o ./abc", 2, "already exists");

    assertThat(path("abc")).hasContent("abc");
  }

  @Test
  void outputOfTheWrongSizeIsAMistakeAndNoVerdict() {
    assertFails("check-proof --circuit sha256:3 --output ba78 ./file", 2, "64 hex digits");
  }

  private static String optionsOf(ProofSystem system) {
    return " --level " + system.name().charAt(1) + (system.name().endsWith("UR") ? " --unruh" : "");
  }
}
