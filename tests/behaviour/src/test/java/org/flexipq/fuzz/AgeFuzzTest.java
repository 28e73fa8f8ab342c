package org.flexipq.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.security.Key;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.internal.AgeInput;
import org.flexipq.age.internal.KeyList;
import org.flexipq.age.internal.RecipientTypes;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.curve.JdkX25519;
import org.flexipq.formats.FrozenSample;
import org.flexipq.testkit.FuzzTarget;

/** The parsers of age's header, armor and keys. Nothing opens but the files that were written. */
class AgeFuzzTest extends FuzzTarget {
  /** A short header with each kind of line, which the fuzzer changes faster than a real one. */
  private static final String SMALL_HEADER =
      "age-encryption.org/v1\n-> X25519 %s\n%1$s\n-> other a b\n%s\n\n--- %1$s\n"
          .formatted("Q".repeat(43), "A".repeat(64));

  @Override
  protected List<Subject> subjects() throws Exception {
    FrozenSample sample = FrozenSample.named("x-wing");
    List<PrivateKey> identities = List.of(JdkX25519.privateKey(new byte[32]), sample.key());
    byte[] binary = sample.read(".age");
    byte[] armored = sample.read(".age.txt");
    byte[] message = Files.readAllBytes(FrozenSample.MESSAGE);
    byte[] identity = sample.read(".identity");

    Parser files =
        input -> {
          try (InputStream in = AgeFiles.decrypt(identities, new ByteArrayInputStream(input))) {
            assertThat(in.readAllBytes()).isEqualTo(message);
          } catch (BadCiphertextException refused) {
            return false;
          }
          assertThat(Arrays.equals(input, binary) || asWritten(input).equals(asWritten(armored)))
              .isTrue();
          return true;
        };
    return List.of(
        new Subject(files, List.of(binary, armored)),
        new Subject(
            input -> files.accepts(input) | parsesHeader(input),
            List.of(SMALL_HEADER.getBytes(ISO_8859_1))),
        new Subject(
            AgeFuzzTest::parsesKeys,
            List.of(identity, Bytes.concat(sample.read(".recipient"), identity))));
  }

  /** Undoes the changes that armor may have. */
  private static String asWritten(byte[] armor) {
    return new String(armor, ISO_8859_1).replace("\r\n", "\n").strip();
  }

  private static boolean parsesHeader(byte[] input) throws Exception {
    try {
      List<String> types = AgeInput.read(new ByteArrayInputStream(input)).recipientTypes();
      assertThat(RecipientTypes.describe(types)).matches("[ -~]{1,1000}");
      return true;
    } catch (BadCiphertextException refused) {
      return false;
    }
  }

  private static boolean parsesKeys(byte[] input) {
    boolean isRecognised = KeyList.recognises(input);
    try {
      return !KeyList.decode(input, Key.class).isEmpty() && isRecognised;
    } catch (InvalidKeySpecException refused) {
      assertThat(refused.getMessage()).doesNotContainPattern("[0-9A-Za-z]{20}");
      return false;
    }
  }
}
