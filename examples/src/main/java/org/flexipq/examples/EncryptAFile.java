package org.flexipq.examples;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.Registry;

/** Encrypts a file to a public key, and decrypts it again. */
public final class EncryptAFile {
  private EncryptAFile() {}

  /** Prints whether the data came back. */
  public static void main(String[] arguments) throws GeneralSecurityException, IOException {
    Path plain = Files.writeString(Files.createTempFile("archive", ".txt"), "minutes, 1998");
    Path sealed = Files.createTempFile("archive", ".enc");
    Path opened = Files.createTempFile("archive", ".out");

    // quote
    KeyPair keys = Registry.getKeyPairGenerator("NTRUSVES").genKeyPair();

    try (InputStream in = Files.newInputStream(plain);
        OutputStream out = Files.newOutputStream(sealed)) {
      EncryptedFiles.encrypt(keys.getPublic(), in, out);
    }
    try (InputStream file = Files.newInputStream(sealed);
        InputStream in = EncryptedFiles.decrypt(keys.getPrivate(), file)) {
      Files.copy(in, opened, StandardCopyOption.REPLACE_EXISTING);
    }
    // end quote

    System.out.println("valid: " + (Files.mismatch(plain, opened) < 0));
    for (Path file : List.of(plain, sealed, opened)) {
      Files.delete(file);
    }
  }
}
