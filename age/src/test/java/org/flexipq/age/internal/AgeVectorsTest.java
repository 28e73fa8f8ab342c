package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.XECPrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.AgeKeys;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.Registry;
import org.flexipq.api.SealingStream;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;

/** The conformance files of C2SP, and files and keys that age made. */
class AgeVectorsTest {
  @Test
  void conformanceFilesGetTheirVerdictsAndReleaseWhatAgeReleases() throws Exception {
    for (Vector vector : Vector.read("age/testkit.txt")) {
      ByteArrayOutputStream released = new ByteArrayOutputStream();
      Throwable refusal =
          catchThrowable(() -> open(vector, identities(vector)).transferTo(released));

      String name = vector.text("name");
      boolean succeeds = vector.text("expect").equals("success");
      if (succeeds && vector.has("passphrase")) {
        assertThat(refusal).as(name).hasMessageContaining("a passphrase (scrypt)");
        continue;
      }
      assertThat(refusal == null ? null : refusal.getClass())
          .as(name)
          .isEqualTo(succeeds ? null : BadCiphertextException.class);
      assertThat(sha256(released.toByteArray()))
          .as(name)
          .isEqualTo(
              vector.has("plaintextSha256")
                  ? vector.bytes("plaintextSha256")
                  : sha256(new byte[0]));
    }
  }

  @Test
  void filesOfAgeOpenWithEachIdentityAlone() throws Exception {
    for (Vector vector : Vector.read("age/files.txt")) {
      for (PrivateKey identity : identities(vector)) {
        if (vector.has("identities")) {
          assertThat(open(vector, List.of(identity))).hasBinaryContent(plaintext(vector));
        } else {
          assertThatThrownBy(() -> open(vector, List.of(identity))).hasMessageContaining("scrypt");
        }
      }
    }
  }

  @Test
  void fixedRandomnessGivesTheSameFile() throws Exception {
    List<Vector> hybrid =
        Vector.read("age/encrypt.txt").stream()
            .filter(vector -> vector.text("type").equals(Hybrid.TYPE))
            .toList();

    assertThat(hybrid).isNotEmpty();
    for (Vector vector : hybrid) {
      PublicKey recipient = ((FlexiPrivateKey) identities(vector).get(0)).publicKey();
      var random =
          Samples.replaying(vector.bytes("fileKey"), vector.bytes("random"), vector.bytes("nonce"));
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      try (SealingStream out = new Encryptor(List.of(recipient), random).binary(file)) {
        out.write(plaintext(vector));
        out.finish();
      }

      assertThat(sha256(file.toByteArray())).isEqualTo(vector.bytes("fileSha256"));
    }
  }

  @Test
  void keyScheduleIsThatOfHpke() throws Exception {
    for (Vector vector : Vector.read("age/hpke.txt")) {
      byte[] sharedSecret =
          XWingKeys.kem()
              .newDecapsulator(XWingKeys.privateKey(vector.bytes("seed")))
              .decapsulate(vector.bytes("enc"));
      Hpke hpke = Hpke.keySchedule(sharedSecret, vector.bytes("info"));

      assertThat(hpke.key()).isEqualTo(vector.bytes("key"));
      assertThat(hpke.baseNonce()).isEqualTo(vector.bytes("nonce"));
    }
  }

  @Test
  void keysOfAgeAreReadAndWrittenAlike() throws Exception {
    for (Vector vector : Vector.read("age/keys.txt")) {
      if (vector.text("valid").equals("false")) {
        String text = vector.text(vector.has("identity") ? "identity" : "recipient");
        assertThatThrownBy(() -> KeyStrings.decode(text.getBytes(US_ASCII), "it"), "%s", vector)
            .isInstanceOf(InvalidKeySpecException.class);
        continue;
      }
      PrivateKey identity = AgeKeys.decodeIdentities(vector.bytes("keyFile")).get(0);
      if (identity instanceof FlexiPrivateKey hybrid) {
        assertThat(XWingKeys.raw(hybrid)).isEqualTo(vector.bytes("secret"));
        assertThat(XWingKeys.raw(hybrid.publicKey())).isEqualTo(vector.bytes("publicKey"));
        assertThat(AgeKeys.toIdentity(hybrid))
            .asString(US_ASCII)
            .isEqualTo(vector.text("identity"));
        assertThat(AgeKeys.toRecipient(hybrid.publicKey())).isEqualTo(vector.text("recipient"));
        assertThat(AgeKeys.decodeRecipients(vector.text("recipient")))
            .containsExactly(hybrid.publicKey());
      } else {
        assertThat(((XECPrivateKey) identity).getScalar()).hasValue(vector.bytes("secret"));
      }
    }
  }

  /** A file for a passphrase alone is tried with a new key. */
  private static List<PrivateKey> identities(Vector vector) throws Exception {
    return vector.has("identities")
        ? AgeKeys.decodeIdentities(vector.text("identities").replace(' ', '\n').getBytes(US_ASCII))
        : List.of(Registry.generateKeyPair(XWingKeys.NAME).getPrivate());
  }

  private static InputStream open(Vector vector, List<PrivateKey> identities) throws Exception {
    InputStream file = new ByteArrayInputStream(vector.bytes("file"));
    boolean isPacked = vector.has("zlib") && vector.text("zlib").equals("true");
    return AgeFiles.decrypt(identities, isPacked ? new InflaterInputStream(file) : file);
  }

  private static byte[] plaintext(Vector vector) {
    SHAKEDigest shake = new SHAKEDigest(128);
    shake.update("age".getBytes(US_ASCII), 0, 3);
    byte[] plaintext = new byte[vector.integer("length")];
    shake.doFinal(plaintext, 0, plaintext.length);
    return plaintext;
  }

  private static byte[] sha256(byte[] bytes) throws Exception {
    return MessageDigest.getInstance("SHA-256").digest(bytes);
  }
}
