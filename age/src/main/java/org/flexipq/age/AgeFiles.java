package org.flexipq.age;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;
import org.flexipq.age.internal.Decryptor;
import org.flexipq.age.internal.Encryptor;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.SealingStream;
import org.flexipq.api.internal.SealedFiles;

/**
 * Encrypts data of any size for one or more X-Wing keys, in constant memory, as files that age 1.3
 * and later open. Each recipient can decrypt alone. Any change, reordering or truncation is
 * noticed, unless a recipient made it. The sender is not authenticated. The length and the number
 * of recipients are not hidden, but a file does not name its recipients.
 *
 * <p>Files for age's classical X25519 keys can be decrypted too. Files for a passphrase, an SSH key
 * or a plug-in are refused, with a message that says so.
 */
public final class AgeFiles {
  /** How a file is written. Decryption recognises both forms. */
  public enum Form {
    /** Bytes. */
    BINARY,
    /** Lines of ASCII, for mail or a configuration file. They are about 35% longer. */
    ARMORED
  }

  private AgeFiles() {}

  /**
   * Encrypts a file to a new one, which appears whole or not at all.
   *
   * @throws FileAlreadyExistsException if {@code out} exists. Nothing is ever overwritten
   * @throws InvalidKeyException unless there are 1 to 1,024 recipients, all of X-Wing
   */
  public static void encrypt(List<? extends PublicKey> recipients, Form form, Path in, Path out)
      throws InvalidKeyException, IOException {
    SealedFiles.encrypt(stream -> encrypt(recipients, form, stream), in, out);
  }

  /**
   * Encrypts the rest of {@code in} to {@code out}, and closes that. If anything fails, what was
   * written does not open.
   *
   * @throws InvalidKeyException unless there are 1 to 1,024 recipients, all of X-Wing
   */
  public static void encrypt(
      List<? extends PublicKey> recipients, Form form, InputStream in, OutputStream out)
      throws InvalidKeyException, IOException {
    SealedFiles.encrypt(stream -> encrypt(recipients, form, stream), in, out);
  }

  /**
   * Writes the header to {@code out}, and returns a stream that encrypts. Call its {@code finish}
   * after the last byte.
   *
   * @throws InvalidKeyException unless there are 1 to 1,024 recipients, all of X-Wing
   */
  public static SealingStream encrypt(
      List<? extends PublicKey> recipients, Form form, OutputStream out)
      throws InvalidKeyException, IOException {
    Encryptor encryptor = new Encryptor(recipients, new SecureRandom());
    return switch (form) {
      case BINARY -> encryptor.binary(out);
      case ARMORED -> encryptor.armored(out);
    };
  }

  /**
   * Decrypts a file to a new one that only its owner may read. That appears only once all of the
   * data has proved authentic.
   *
   * @param identities the keys to try, of which one must be a recipient's
   * @throws BadCiphertextException if the data does not open
   * @throws FileAlreadyExistsException if {@code out} exists. Nothing is ever overwritten
   * @throws InvalidKeyException unless there are identities, each of X-Wing or X25519
   */
  public static void decrypt(List<? extends PrivateKey> identities, Path in, Path out)
      throws InvalidKeyException, IOException {
    SealedFiles.decrypt(stream -> decrypt(identities, stream), in, out);
  }

  /**
   * Reads the header from {@code in}, and returns a stream that decrypts, and closes {@code in}. It
   * gives authentic bytes only, but they are the whole data only once it has reported its end.
   *
   * @param identities the keys to try, of which one must be a recipient's
   * @throws BadCiphertextException here or on any read, if the data does not open
   * @throws InvalidKeyException unless there are identities, each of X-Wing or X25519
   */
  public static InputStream decrypt(List<? extends PrivateKey> identities, InputStream in)
      throws InvalidKeyException, IOException {
    return new Decryptor(identities).open(in);
  }
}
