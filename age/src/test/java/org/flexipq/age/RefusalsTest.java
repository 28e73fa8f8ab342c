package org.flexipq.age;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.age.AgeFiles.Form.ARMORED;
import static org.flexipq.age.AgeFiles.Form.BINARY;
import static org.flexipq.age.AgeSamples.ALICE;
import static org.flexipq.age.AgeSamples.BOB;
import static org.flexipq.age.AgeSamples.CHUNK;
import static org.flexipq.age.AgeSamples.TAG;
import static org.flexipq.age.AgeSamples.asAlice;
import static org.flexipq.age.AgeSamples.bytes;
import static org.flexipq.age.AgeSamples.forAlice;
import static org.flexipq.age.AgeSamples.text;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Refusals;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that do not open, and what is said of them. */
class RefusalsTest {
  private static final String VERSION = "age-encryption.org/v1\n";
  private static final String MAC = "--- " + "A".repeat(43) + "\n";
  private static final int HEADER_SIZE = 1627;
  private static final int FIRST_CHUNK = HEADER_SIZE + 16;
  private static final byte[] DATA = Samples.bytes(3 * CHUNK, 1);

  @Test
  void everyChangeIsNoticedAlike() throws Exception {
    byte[] file = forAlice(BINARY, DATA);
    byte[] start = Arrays.copyOf(file, FIRST_CHUNK);
    List<byte[]> changed = new ArrayList<>();
    IntStream.concat(
            IntStream.range(0, FIRST_CHUNK + 2).filter(at -> at < 50 || at > 1500 || at % 50 == 0),
            IntStream.of(FIRST_CHUNK + CHUNK + TAG, file.length - CHUNK - TAG, file.length - 1))
        .forEach(at -> changed.addAll(List.of(Samples.flipped(file, at), Arrays.copyOf(file, at))));
    changed.add(Samples.resized(file, 1));
    changed.add(Bytes.concat(file, chunk(file, 2)));
    changed.add(Bytes.concat(start, chunk(file, 1), chunk(file, 0), chunk(file, 2)));
    changed.add(Bytes.concat(start, chunk(file, 0), chunk(file, 2)));
    changed.add(
        Bytes.concat(start, chunk(file, 0), chunk(forAlice(BINARY, DATA), 1), chunk(file, 2)));
    changed.add(AgeSamples.encrypt(List.of(BOB.getPublic()), BINARY, DATA));
    changed.add(bytes(text(file).replace(VERSION, VERSION + "-> added-grease\n\n")));

    changed.forEach(RefusalsTest::assertAlike);
  }

  @Test
  void armorThatIsCutOrDamagedLooksAlikeToo() throws Exception {
    byte[] file = forAlice(ARMORED, new byte[100]);

    for (int length = file.length - 200; length < file.length - 1; length++) {
      assertAlike(Arrays.copyOf(file, length));
    }
    for (int at : List.of(40, 1000, file.length - 50)) {
      byte[] damaged = file.clone();
      damaged[at] = '*';
      assertAlike(damaged);
    }
  }

  @Test
  void failedStreamGivesNothingOfABadChunkAndStaysFailed() throws Exception {
    byte[] file = Samples.flipped(forAlice(BINARY, DATA), FIRST_CHUNK + CHUNK + TAG + 9);
    InputStream in = AgeFiles.decrypt(List.of(ALICE.getPrivate()), new ByteArrayInputStream(file));

    assertThat(in.readNBytes(CHUNK)).isEqualTo(Arrays.copyOf(DATA, CHUNK));
    assertThatThrownBy(in::read).isInstanceOf(BadCiphertextException.class);
    assertThatThrownBy(in::read).isInstanceOf(BadCiphertextException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "scrypt c2FsdHNhbHRzYWx0c2FsdA 18, a passphrase (scrypt)",
    "ssh-ed25519 dGFn c2hhcmU, an SSH key (ssh-ed25519)",
    "ssh-rsa dGFn, an SSH key (ssh-rsa)",
    "piv-p256 dGFn c2hhcmU, a plug-in or a hardware key (piv-p256)"
  })
  void recipientThatOnlyAgeServesIsNamed(String line, String name) throws Exception {
    String stanza = "-> " + line + "\n" + "A".repeat(43) + "\n";
    String forBob = text(AgeSamples.encrypt(List.of(BOB.getPublic()), BINARY, DATA));

    assertRefused(VERSION + stanza + MAC, "was encrypted for " + name + ", which FlexiPQ does not");
    assertRefused(forBob.replace(VERSION, VERSION + stanza), "It is also for " + name);
  }

  @Test
  void fileOfAnotherKindIsNamed() throws Exception {
    String file = text(forAlice(BINARY, DATA));
    ByteArrayOutputStream own = new ByteArrayOutputStream();
    EncryptedFiles.encrypt(ALICE.getPublic(), own).finish();

    assertRefused(text(own.toByteArray()), "which EncryptedFiles opens");
    for (AgeFiles.Form form : AgeFiles.Form.values()) {
      InputStream in = new ByteArrayInputStream(forAlice(form, DATA));
      assertThatThrownBy(() -> EncryptedFiles.decrypt(ALICE.getPrivate(), in))
          .hasMessageContaining("which AgeFiles opens");
    }
    assertRefused(file.replace("org/v1", "org/v2"), "version 2");
    assertRefused(file.replace("\n", "\r\n"), "CRLF");
    assertRefused(VERSION + "-> X25519 c2hhcmU\n\n" + MAC, "for a classical key of age (X25519)");
  }

  @Test
  void headerMayReachEachLimitOfAge() {
    String stanza = "-> x\n\n";
    int room = (2 << 20) - (VERSION + "-> x \n\n" + MAC).length();

    assertRefused(VERSION + stanza.repeat(1024) + MAC, "a plug-in");
    assertRefused(VERSION + stanza.repeat(1025) + MAC, "limit of 1024 recipients");
    assertRefused(VERSION + "-> x" + " a".repeat(128) + "\n\n" + MAC, "a plug-in");
    assertRefused(VERSION + "-> x" + " a".repeat(129) + "\n\n" + MAC, "limit of 128 arguments");
    assertRefused(VERSION + "-> x " + "a".repeat(room) + "\n\n" + MAC, "a plug-in");
    assertRefused(VERSION + "-> x " + "a".repeat(room + 1) + "\n\n" + MAC, "limit of 2 MiB");
  }

  @Test
  void headerPastALimitIsNotReadToItsEnd() {
    String fullLine = "A".repeat(64) + "\n";
    for (String endless :
        List.of(
            "-> x\n\n".repeat(1 << 19), "-> x\n" + fullLine.repeat(1 << 16), "a".repeat(4 << 20))) {
      InputStream in = new ByteArrayInputStream(bytes(VERSION + endless));

      assertThatThrownBy(() -> AgeFiles.decrypt(List.of(ALICE.getPrivate()), in))
          .hasMessageContaining("over age's limit");
      assertThat(in).isNotEmpty();
    }
  }

  @Test
  void armorOpensAsTheFormatAllowsItToBeSaved() throws Exception {
    // The last line of Base64 has each of its 48 lengths.
    for (int length = 0; length < 48; length++) {
      byte[] data = Arrays.copyOf(DATA, length);
      String armor = text(forAlice(ARMORED, data));

      for (String saved :
          List.of(armor.replace("\n", "\r\n"), armor.strip(), "\n \t\r\n" + armor + "\n  \n")) {
        assertThat(asAlice(bytes(saved))).isEqualTo(data);
      }
    }
  }

  @Test
  void armorThatWasSavedInAForbiddenWayIsToldHow() throws Exception {
    String armor = text(forAlice(ARMORED, new byte[100]));
    String begin = armor.substring(0, armor.indexOf('\n') + 1);
    String end = armor.substring(armor.indexOf("-----END"));
    String base64 = armor.replace(begin, "").replace(end, "").replace("\n", "");

    assertRefused("For Alice:\n" + armor, "before its BEGIN line");
    assertRefused("\u00ef\u00bb\u00bf" + armor, "byte-order mark");
    assertRefused("\n".repeat(1025) + armor, "before its BEGIN line");
    assertRefused(armor + "Regards\n", "after its END line");
    assertRefused(armor + "\n".repeat(1024), "after its END line");
    assertRefused(armor.replace(begin, begin.toLowerCase(Locale.ROOT)), "a BEGIN line that");
    assertRefused(armor.replace('\n', '\r'), "anything but LF or CRLF");
    assertRefused(armor.indent(2), "a BEGIN line that");
    assertRefused(armor.replace(end, " " + end), "an END line that");
    assertRefused(armor.replace("\n", "\n\n"), "blank lines within it");
    assertRefused(armor.replace(end, "\n" + end), "blank lines within it");
    for (int columns : List.of(60, 76, 1000)) {
      String wrapped = base64.replaceAll(".{1," + columns + "}", "$0\n");
      assertRefused(begin + wrapped + end, "any length but 64");
    }
  }

  private static byte[] chunk(byte[] file, int number) {
    return Bytes.slice(file, FIRST_CHUNK + number * (CHUNK + TAG), CHUNK + TAG);
  }

  private static void assertAlike(byte[] file) {
    assertThatThrownBy(() -> asAlice(file))
        .isExactlyInstanceOf(BadCiphertextException.class)
        .hasMessage(Refusals.damagedOrWrongKey().getMessage());
  }

  private static void assertRefused(String file, String cause) {
    assertThatThrownBy(() -> asAlice(bytes(file)))
        .isExactlyInstanceOf(BadCiphertextException.class)
        .hasMessageContaining(cause);
  }
}
