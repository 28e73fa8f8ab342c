package org.flexipq.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.crypto.BadPaddingException;
import org.flexipq.api.internal.BuiltIns;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.ChunkCipher;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.api.internal.HiddenConstructors;
import org.flexipq.api.internal.OpeningStream;
import org.flexipq.api.internal.Refusals;
import org.flexipq.api.internal.SealedFiles;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts data of any size to a public key, in constant memory: the key's {@link KEM}, then
 * AES-256-GCM in chunks. Any change, reordering or truncation is noticed. The sender is not
 * authenticated, and the length and the recipient's fingerprint are not hidden.
 *
 * <p>The format is FlexiPQ's own. For several recipients, or for files that other programs open,
 * there is {@code org.flexipq.age.AgeFiles}.
 */
public final class EncryptedFiles {
  private static final Pattern AGE_FILE =
      Pattern.compile("age-encryption\\.org/|\\s*-----BEGIN AGE ");

  static {
    HiddenConstructors.supply(
        new HiddenConstructors() {
          @Override
          public SealingStream sealingStream(
              ChunkCipher chunks, OutputStream out, Flushable ending) {
            return new SealingStream(chunks, out, ending);
          }

          @Override
          protected BadCiphertextException badCiphertext(String message) {
            return new BadCiphertextException(message);
          }
        });
  }

  private EncryptedFiles() {}

  /**
   * Encrypts a file to a new one, which appears whole or not at all.
   *
   * @throws FileAlreadyExistsException if {@code out} exists. Nothing is ever overwritten
   * @throws InvalidKeyException unless this is a long-term key of a scheme with a KEM
   */
  public static void encrypt(PublicKey recipient, Path in, Path out)
      throws InvalidKeyException, IOException {
    SealedFiles.encrypt(stream -> encrypt(recipient, stream), in, out);
  }

  /**
   * Decrypts a file to a new one that only its owner may read. That appears only once all of the
   * data has proved authentic.
   *
   * @throws BadCiphertextException if the data does not open
   * @throws FileAlreadyExistsException if {@code out} exists. Nothing is ever overwritten
   * @throws InvalidKeyException unless this is a long-term key of a scheme with a KEM
   */
  public static void decrypt(PrivateKey recipient, Path in, Path out)
      throws InvalidKeyException, IOException {
    SealedFiles.decrypt(stream -> decrypt(recipient, stream), in, out);
  }

  /**
   * Encrypts the rest of {@code in} to {@code out}, and closes that. If anything fails, what was
   * written does not open.
   *
   * @throws InvalidKeyException unless this is a long-term key of a scheme with a KEM
   */
  public static void encrypt(PublicKey recipient, InputStream in, OutputStream out)
      throws InvalidKeyException, IOException {
    SealedFiles.encrypt(stream -> encrypt(recipient, stream), in, out);
  }

  /**
   * Writes the header to {@code out}, and returns a stream that encrypts. Call its {@code finish}
   * after the last byte.
   *
   * @throws InvalidKeyException unless this is a long-term key of a scheme with a KEM
   */
  public static SealingStream encrypt(PublicKey recipient, OutputStream out)
      throws InvalidKeyException, IOException {
    FlexiKey key = longTerm(recipient);
    KEM.Encapsulated sealed = kem(key).newEncapsulator((PublicKey) key).encapsulate();
    byte[] header = Bytes.concat(FileHeader.of(key).encode(), sealed.encapsulation());
    ChunkCipher chunks = new GcmChunks(sealed.secret(), header);
    out.write(header);
    return new SealingStream(chunks, out, out);
  }

  /**
   * Reads the header from {@code in}, and returns a stream that decrypts, and closes {@code in}. It
   * gives authentic bytes only, but they are the whole data only once it has reported its end.
   *
   * @throws BadCiphertextException here or on any read, if the data does not open
   * @throws InvalidKeyException unless this is a long-term key of a scheme with a KEM
   */
  @SuppressWarnings("UnusedException") // All failures look alike.
  public static InputStream decrypt(PrivateKey recipient, InputStream in)
      throws InvalidKeyException, IOException {
    FlexiKey key = longTerm(recipient);
    KEM.Decapsulator receiver = kem(key).newDecapsulator((PrivateKey) key);
    byte[] line = FileHeader.of(key).encode();
    byte[] found = in.readNBytes(line.length);
    if (!Arrays.equals(line, found)) {
      throw otherHeader(
          key, Bytes.concat(found, in.readNBytes(FileHeader.MAX_SIZE - found.length)));
    }
    byte[] encapsulation = in.readNBytes(receiver.encapsulationSize());
    try {
      byte[] secret = receiver.decapsulate(encapsulation);
      return new OpeningStream(new GcmChunks(secret, Bytes.concat(line, encapsulation)), in);
    } catch (BadPaddingException e) {
      throw Refusals.damagedOrWrongKey();
    }
  }

  /** A header is public, so its format, its version and its recipient may be named. */
  private static BadCiphertextException otherHeader(FlexiKey key, byte[] start) {
    if (AGE_FILE.matcher(new String(start, US_ASCII)).lookingAt()) {
      return Refusals.because("the data is an age file, which AgeFiles opens");
    }
    return FileHeader.parse(start)
        .filter(header -> !header.isFor(key) || header.version() != FileHeader.VERSION)
        .map(FileHeader::refusal)
        .orElseGet(Refusals::damagedOrWrongKey);
  }

  private static FlexiKey longTerm(@Nullable Key key) throws InvalidKeyException {
    if (key == null) {
      throw new InvalidKeyException("the key is null");
    }
    Key own;
    try {
      own = engineFor(key, Registry.KEY_FACTORY).translateKey(key);
    } catch (NoSuchAlgorithmException e) {
      throw unfit(key, e);
    }
    if (own instanceof FlexiKey flexi && !(own instanceof SingleUseKey)) {
      return flexi;
    }
    throw new InvalidKeyException(
        "a key of " + own.getAlgorithm() + " is not a long-term key, and cannot encrypt files");
  }

  private static KEM kem(Key key) throws InvalidKeyException {
    try {
      return engineFor(key, Registry.KEM);
    } catch (NoSuchAlgorithmException e) {
      throw unfit(key, e);
    }
  }

  /**
   * Returns FlexiPQ's engine for a key of its own, whatever the Registry now has under that name.
   * Any other key gets the Registry's.
   */
  private static <T> T engineFor(Key key, EngineType<T> type) throws NoSuchAlgorithmException {
    String algorithm = key.getAlgorithm();
    Optional<T> builtIn =
        BuiltIns.find(Registry.KEY_FACTORY, algorithm)
            .filter(factory -> factory.owns(key))
            .flatMap(factory -> BuiltIns.find(type, algorithm));
    return builtIn.isPresent() ? builtIn.get() : Registry.get(type, algorithm);
  }

  private static InvalidKeyException unfit(Key key, Exception cause) {
    return new InvalidKeyException(
        "a key of " + key.getAlgorithm() + " cannot encrypt files: it has no KEM here", cause);
  }
}
