package org.flexipq.age;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import org.flexipq.api.Registry;

/** Keys, and files in memory. */
final class AgeSamples {
  static final int CHUNK = 1 << 16;
  static final int TAG = 16;

  static final KeyPair ALICE = newKeys();
  static final KeyPair BOB = newKeys();

  private AgeSamples() {}

  static KeyPair newKeys() {
    try {
      return Registry.generateKeyPair("X-Wing");
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  static byte[] encrypt(List<PublicKey> recipients, AgeFiles.Form form, byte[] data)
      throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    AgeFiles.encrypt(recipients, form, new ByteArrayInputStream(data), file);
    return file.toByteArray();
  }

  static byte[] forAlice(AgeFiles.Form form, byte[] data) throws Exception {
    return encrypt(List.of(ALICE.getPublic()), form, data);
  }

  static byte[] decrypt(List<PrivateKey> identities, byte[] file) throws Exception {
    try (InputStream in = AgeFiles.decrypt(identities, new ByteArrayInputStream(file))) {
      return in.readAllBytes();
    }
  }

  static byte[] asAlice(byte[] file) throws Exception {
    return decrypt(List.of(ALICE.getPrivate()), file);
  }

  /** Returns a character for each byte. */
  static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }
}
