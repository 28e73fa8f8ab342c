package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.StatefulKey;

/** The key file that a verb is given. */
final class KeyFile implements AutoCloseable {
  private final Path path;
  private final byte[] content;
  private final Key key;

  KeyFile(Path path) throws Failure {
    this.path = path;
    content = Inputs.readAtMost(path, Der.MAX_SIZE + 1);
    try {
      key = KeyFiles.decode(content);
    } catch (InvalidKeySpecException e) {
      throw new Failure(path + " is not a usable key: " + e.getMessage(), e);
    }
  }

  Key key() {
    return key;
  }

  PrivateKey privateKey() throws Failure {
    return as(PrivateKey.class, "is a public key, and this needs the private one");
  }

  PublicKey publicKey() throws Failure {
    return as(PublicKey.class, "is a private key, and this needs the public one");
  }

  StatefulKey statefulKey() throws Failure {
    return as(StatefulKey.class, "is not the private key of a scheme that has a counter");
  }

  /** Returns where {@code prepare} leaves its work for {@code sign}. */
  Path preparedFile() {
    return Draft.beside(path, ".next");
  }

  /** Starts to replace the file, or the one that it links to. */
  Draft replacement() throws Failure {
    try {
      return Draft.replacing(path.toRealPath(), Draft.Access.OWNER);
    } catch (IOException e) {
      throw Failure.writing(path, e);
    }
  }

  /** Writes this file again with another key, in the same form, and with all else that it holds. */
  void rewrite(Draft draft, PrivateKey other) throws Failure, InvalidKeySpecException {
    byte[] der = other.getEncoded();
    byte[] rewritten = Pem.findKey(content).map(block -> block.replace(der)).orElse(der);
    try {
      draft.write(rewritten);
    } finally {
      Secret.wipe(der, rewritten);
    }
  }

  @Override
  public void close() {
    Secret.wipe(content);
    if (key instanceof FlexiPrivateKey secret) {
      secret.destroy();
    }
  }

  private <K> K as(Class<K> type, String otherwise) throws Failure {
    if (!type.isInstance(key)) {
      throw new Failure(path + " " + otherwise);
    }
    return type.cast(key);
  }
}
