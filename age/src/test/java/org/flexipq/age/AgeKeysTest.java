package org.flexipq.age;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.age.AgeSamples.ALICE;
import static org.flexipq.age.AgeSamples.BOB;
import static org.flexipq.age.AgeSamples.bytes;
import static org.flexipq.age.AgeSamples.text;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Locale;
import org.flexipq.api.Registry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgeKeysTest {
  private final String identity;
  private final String recipient;

  AgeKeysTest() throws InvalidKeyException {
    identity = text(AgeKeys.toIdentity(ALICE.getPrivate()));
    recipient = AgeKeys.toRecipient(ALICE.getPublic());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s\n%s",
        "%s\r\n%s\r\n",
        "%s\r%s\r",
        "# Alice\n%s\n\n\n  # Bob, \u00e9\n%s\n\n",
        "\u00ef\u00bb\u00bf%s\n%s\n",
        " \t%s \n \n%s\t\n"
      })
  void filesAreReadAsPeopleSaveThem(String layout, @TempDir Path directory) throws Exception {
    Path recipients = directory.resolve("recipients");
    Path identities = directory.resolve("identities");
    Files.write(
        recipients, bytes(layout.formatted(recipient, AgeKeys.toRecipient(BOB.getPublic()))));
    Files.write(
        identities, bytes(layout.formatted(identity, text(AgeKeys.toIdentity(BOB.getPrivate())))));

    assertThat(AgeKeys.readRecipients(recipients))
        .containsExactly(ALICE.getPublic(), BOB.getPublic());
    assertThat(AgeKeys.readIdentities(identities))
        .containsExactly(ALICE.getPrivate(), BOB.getPrivate());
  }

  @Test
  void everyWrongCharacterIsNoticedAndNoneIsQuoted() {
    for (int at = 0; at < identity.length(); at++) {
      for (String other : List.of("Q", "L", "b", "1", "", "QQ", "\u00ff")) {
        String wrong = identity.substring(0, at) + other + identity.substring(at + 1);
        if (!wrong.equals(identity)) {
          assertRefused(wrong, "line 1 is ");
        }
      }
    }
  }

  @Test
  void mistakeIsNamedWithItsLine() {
    String lastChanged = identity.substring(0, 76) + (identity.endsWith("Q") ? "P" : "Q");

    assertRefused("# mine\r\n\r\n" + lastChanged, "line 3 is a malformed key of age: its checksum");
    assertRefused(identity.toLowerCase(Locale.ROOT), "not all in upper case");
    assertRefused(identity.substring(0, 70), "70 characters, not 77");
    assertRefused("My key\n" + identity, "line 1 is neither a key of age nor a comment");
    assertRefused(identity + "\n" + recipient, "line 2 is a recipient, and this needs identities");
    assertRefused(identity + " # mine", "line 1 has a comment, which needs a line of its own");
    assertRefused("# removed:\r" + identity + "\n", "no key");
    assertRefused("# nothing\n", "no key");
    assertThatThrownBy(() -> AgeKeys.decodeRecipients(identity))
        .hasMessage("line 1 is an identity, and this needs recipients");
    assertThatThrownBy(() -> AgeKeys.decodeRecipients(recipient.toUpperCase(Locale.ROOT)))
        .hasMessageContaining("not all in lower case");
  }

  @ParameterizedTest
  @CsvSource({
    "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 alice@example.org, an SSH key",
    "-----BEGIN OPENSSH PRIVATE KEY-----, an SSH key",
    "age1yubikey1qqqqqqqq, a plug-in",
    "age1tagpq1qqqqqqqq, a plug-in",
    "AGE-PLUGIN-YUBIKEY-1QQQQQQQQ, a plug-in",
    "age1pqqqqqqqqq, a classical recipient (X25519)",
    "age-encryption.org/v1, passphrase",
    "-----BEGIN AGE ENCRYPTED FILE-----, passphrase"
  })
  void keyThatOnlyAgeTakesIsNamed(String line, String name) {
    assertRefused(line, name);
  }

  @Test
  void limitsAreStated() {
    assertRefused((identity + "\n").repeat(1025), "limit of 1024 keys");
    assertRefused(identity + "\n".repeat(16 << 20), "limit of 16 MiB");
  }

  @Test
  void onlyKeysOfXWingHaveAString() throws Exception {
    KeyPair mlKem = Registry.generateKeyPair("ML-KEM-768");

    assertThatThrownBy(() -> AgeKeys.toRecipient(mlKem.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("X-Wing");
    assertThatThrownBy(() -> AgeKeys.toIdentity(mlKem.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> AgeKeys.decodeIdentities(bytes(text)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause)
        .message()
        .doesNotContainIgnoringCase(identity.substring(20, 28), identity.substring(60, 68));
  }
}
