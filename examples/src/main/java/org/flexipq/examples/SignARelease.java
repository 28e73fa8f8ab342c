package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;

/** Signs a release with ML-DSA and verifies it, with files that the command reads too. */
public final class SignARelease {
  private SignARelease() {}

  /** Prints whether the signature is valid. */
  public static void main(String[] arguments) throws GeneralSecurityException, IOException {
    Path directory = Files.createTempDirectory("release");
    Path release = Files.writeString(directory.resolve("app-1.4.tar.gz"), "version 1.4");
    Path signatureFile = directory.resolve("app-1.4.tar.gz.sig");
    Path privateFile = directory.resolve("release.key");
    Path publicFile = directory.resolve("release.key.pub");
    char[] password = "correct horse battery staple".toCharArray();

    // quote
    KeyPair keys = Registry.generateKeyPair("ML-DSA-65");
    KeyFiles.write(keys.getPrivate(), privateFile, password);
    KeyFiles.write(keys.getPublic(), publicFile);
    // end quote

    // quote
    Signature signer = Registry.getSignature("ML-DSA");
    signer.setParameter(new ContextParameterSpec("app-release".getBytes(UTF_8)));
    signer.initSign(KeyFiles.readPrivate(privateFile, password));
    Files.write(signatureFile, signer.sign(release));
    // end quote

    // quote
    Signature verifier = Registry.getSignature("ML-DSA");
    verifier.setParameter(new ContextParameterSpec("app-release".getBytes(UTF_8)));
    verifier.initVerify(KeyFiles.readPublic(publicFile));
    boolean valid = verifier.verify(release, Files.readAllBytes(signatureFile));
    // end quote

    System.out.println("valid: " + valid);
    for (Path file : List.of(release, signatureFile, privateFile, publicFile, directory)) {
      Files.delete(file);
    }
  }
}
