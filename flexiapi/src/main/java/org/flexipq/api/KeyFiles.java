package org.flexipq.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Optional;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;

/** Reads and writes keys as PEM or DER, for whichever algorithm the {@link Registry} has. */
public final class KeyFiles {

  private KeyFiles() {}

  /**
   * Reads a file that holds one public or private key.
   *
   * @see #decode
   */
  public static Key read(Path file) throws IOException, InvalidKeySpecException {
    byte[] content;
    try (InputStream in = Files.newInputStream(file)) {
      content = in.readNBytes(Der.MAX_SIZE + 1);
    }
    try {
      return decode(content);
    } finally {
      Secret.wipe(content);
    }
  }

  /**
   * Decodes one X.509 public key or PKCS#8 private key, of at most 16 MiB. Text and other blocks
   * around a PEM key are ignored, as are line endings and the case of its label.
   */
  public static Key decode(byte[] content) throws InvalidKeySpecException {
    Der.checkSize(content);
    Optional<Pem> block = Pem.findKey(content);
    if (block.isEmpty()) {
      if (content.length == 0 || content[0] != 0x30) {
        throw new InvalidKeySpecException("it is neither a PEM nor a DER key");
      }
      return decodeDer(content);
    }
    byte[] der = block.get().decode();
    try {
      return decodeDer(der);
    } finally {
      Secret.wipe(der);
    }
  }

  /** Returns a public or private key as PEM, in ASCII. */
  public static byte[] toPem(Key key) {
    byte[] der = key.getEncoded();
    try {
      return Pem.encode(key instanceof PrivateKey ? Pem.PRIVATE_KEY : Pem.PUBLIC_KEY, der);
    } finally {
      Secret.wipe(der);
    }
  }

  private static Key decodeDer(byte[] der) throws InvalidKeySpecException {
    KeyInfo info = KeyInfo.parse(der);
    KeyFactory factory;
    try {
      factory = Registry.getKeyFactory(info.oid());
    } catch (NoSuchAlgorithmException e) {
      throw new InvalidKeySpecException("its algorithm, " + info.oid() + ", is not known here", e);
    }
    return info.isPrivate()
        ? factory.generatePrivate(new PKCS8EncodedKeySpec(der))
        : factory.generatePublic(new X509EncodedKeySpec(der));
  }
}
