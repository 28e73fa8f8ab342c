package org.flexipq.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;

/** Makes a key pair, saves it and loads it again. */
public final class SaveAKey {
  private SaveAKey() {}

  /** Prints whether the keys came back. */
  public static void main(String[] arguments) throws GeneralSecurityException, IOException {
    Path directory = Files.createTempDirectory("keys");
    Path privateFile = directory.resolve("release.key");
    Path publicFile = directory.resolve("release.key.pub");
    char[] password = "correct horse battery staple".toCharArray();

    // quote
    KeyPair keys = Registry.generateKeyPair("XMSS-SHA2_10_256");
    KeyFiles.write(keys.getPrivate(), privateFile, password);
    KeyFiles.write(keys.getPublic(), publicFile);

    PrivateKey privateKey = KeyFiles.readPrivate(privateFile, password);
    PublicKey publicKey = KeyFiles.readPublic(publicFile);
    // end quote

    System.out.println(
        "valid: " + (privateKey.equals(keys.getPrivate()) && publicKey.equals(keys.getPublic())));
    for (Path file : List.of(privateFile, publicFile, directory)) {
      Files.delete(file);
    }
  }
}
