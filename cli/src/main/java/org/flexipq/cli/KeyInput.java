package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.KeyFiles;

/** Loads the key file that a verb is given. */
final class KeyInput {
  private KeyInput() {}

  static Key any(Path file) throws Failure {
    try {
      return KeyFiles.read(file);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    } catch (InvalidKeySpecException e) {
      throw new Failure(file + " is not a usable key: " + e.getMessage(), e);
    }
  }

  static PrivateKey privateKey(Path file) throws Failure {
    if (any(file) instanceof PrivateKey key) {
      return key;
    }
    throw new Failure(file + " is a public key, and this needs the private one");
  }

  static PublicKey publicKey(Path file) throws Failure {
    if (any(file) instanceof PublicKey key) {
      return key;
    }
    throw new Failure(file + " is a private key, and this needs the public one");
  }
}
