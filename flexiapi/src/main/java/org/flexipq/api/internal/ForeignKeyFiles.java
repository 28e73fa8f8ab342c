package org.flexipq.api.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads private keys in the {@link ForeignFormat}s that the schemes declare. */
public final class ForeignKeyFiles {
  /** More than any public key of such a format, and enough to refuse a larger file. */
  private static final int LONGEST_PUBLIC_KEY = 1 << 10;

  private ForeignKeyFiles() {}

  /** Tells whether a file's content has one of these formats. */
  public static boolean isOne(byte[] content) {
    return formatOf(content).isPresent();
  }

  /**
   * Decodes a file's content. The result is empty if that has none of these formats.
   *
   * @param file where the content was read, which locates the public key; null if it has no file
   */
  public static Optional<PrivateKey> decode(byte[] content, @Nullable Path file)
      throws InvalidKeySpecException {
    Optional<ForeignFormat> format = formatOf(content);
    return format.isEmpty()
        ? Optional.empty()
        : Optional.of(format.get().decode(content, () -> publicKeyBeside(file)));
  }

  private static Optional<ForeignFormat> formatOf(byte[] content) {
    if (Der.startsSequence(content)) {
      return Optional.empty();
    }
    for (Scheme scheme : Scheme.all()) {
      for (Supplier<ForeignFormat> declared : scheme.foreignInputs().formats()) {
        ForeignFormat format = declared.get();
        if (format.recognises(content)) {
          return Optional.of(format);
        }
      }
    }
    return Optional.empty();
  }

  /** Reads NAME.pub, for a private key in NAME.prv or in NAME. */
  private static byte[] publicKeyBeside(@Nullable Path file) throws InvalidKeySpecException {
    String need = "it is another program's private key, which is checked against its public key";
    if (file == null) {
      throw new InvalidKeySpecException(need + ": read it from a file, with that key beside it");
    }
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.prv$", "");
    for (String ending : List.of(".pub", ".PUB")) {
      Path beside = file.resolveSibling(stem + ending);
      if (Files.isRegularFile(beside)) {
        try (InputStream in = Files.newInputStream(beside)) {
          return in.readNBytes(LONGEST_PUBLIC_KEY);
        } catch (IOException e) {
          throw new InvalidKeySpecException(
              "cannot read its public key, " + beside + ": " + Failures.reason(e), e);
        }
      }
    }
    throw new InvalidKeySpecException(need + ": put that beside it, as " + stem + ".pub");
  }
}
