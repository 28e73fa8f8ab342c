package org.flexipq.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.AgeKeys;
import org.flexipq.api.Registry;

/** Encrypts a file for two people in age's format, and decrypts it as one of them. */
public final class EncryptForSeveral {
  private EncryptForSeveral() {}

  /** Prints whether the data came back. */
  public static void main(String[] arguments) throws GeneralSecurityException, IOException {
    Path directory = Files.createTempDirectory("archive");
    Path plain = Files.writeString(directory.resolve("minutes.txt"), "minutes, 1998");
    Path sealed = directory.resolve("minutes.age");
    Path opened = directory.resolve("minutes.out");
    String colleague = AgeKeys.toRecipient(Registry.generateKeyPair("X-Wing").getPublic());
    Path teamFile = Files.writeString(directory.resolve("team.txt"), colleague + "\n");

    // quote
    KeyPair keys = Registry.generateKeyPair("X-Wing");
    List<PublicKey> recipients = new ArrayList<>(AgeKeys.readRecipients(teamFile));
    recipients.add(keys.getPublic());

    AgeFiles.encrypt(recipients, AgeFiles.Form.BINARY, plain, sealed);
    AgeFiles.decrypt(List.of(keys.getPrivate()), sealed, opened);
    // end quote

    System.out.println("valid: " + (Files.mismatch(plain, opened) < 0));
    for (Path file : List.of(plain, sealed, opened, teamFile, directory)) {
      Files.delete(file);
    }
  }
}
