package org.flexipq.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    Path directory = Files.createTempDirectory("archive");
    Path plain = Files.writeString(directory.resolve("minutes.txt"), "minutes, 1998");
    Path sealed = directory.resolve("minutes.enc");
    Path opened = directory.resolve("minutes.out");

    // quote
    KeyPair keys = Registry.generateKeyPair("ML-KEM-1024");
    EncryptedFiles.encrypt(keys.getPublic(), plain, sealed);
    EncryptedFiles.decrypt(keys.getPrivate(), sealed, opened);
    // end quote

    System.out.println("valid: " + (Files.mismatch(plain, opened) < 0));
    for (Path file : List.of(plain, sealed, opened, directory)) {
      Files.delete(file);
    }
  }
}
