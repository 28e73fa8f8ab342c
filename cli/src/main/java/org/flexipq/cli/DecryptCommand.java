package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.List;
import java.util.function.Supplier;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.internal.Failures;

/** The verb {@code decrypt}. */
final class DecryptCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY", "The private key.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new file, of mode 0600 where the system has modes, or - for standard output. Nothing is overwritten.");
  private final Supplier<Path> file =
      syntax.file("FILE", "What 'flexipq encrypt' wrote, or - for standard input.");
  private final KeyOptions options = new KeyOptions(syntax);

  DecryptCommand() {
    super("decrypt", "Decrypts FILE. OUT appears only if all of it is intact.");
  }

  @Override
  int run() throws Failure, InvalidKeyException {
    try (KeyFile source = new KeyFile(keyFile.get(), options)) {
      PrivateKey key = source.privateKey();
      warnIfLegacy(key);
      boolean toStandardOutput = StandardOutput.isNamed(output.get());
      new FileConversion(outputFiles, file.get(), output.get(), AtomicFile.Access.OWNER)
          .run(
              "decrypt",
              toStandardOutput
                  ? (in, out) -> checkThenOpen(key, in, out)
                  : (in, out) -> open(key, in, out));
    } catch (Failure e) {
      if (!(e.getCause() instanceof BadCiphertextException bad)) {
        throw e;
      }
      complain(file.get() + ": " + bad.getMessage() + " (see flexipq inspect)");
      return BAD;
    }
    sayWritten(output.get());
    return DONE;
  }

  /**
   * Decrypts twice: first only to check, and then to write. Output to a pipe cannot be taken back,
   * so all of the ciphertext must be checked before any is released. It is kept in a temporary
   * file.
   */
  private static void checkThenOpen(PrivateKey key, InputStream in, OutputStream out)
      throws IOException, InvalidKeyException {
    Path copy = spool(in);
    for (OutputStream sink : List.of(OutputStream.nullOutputStream(), out)) {
      try (InputStream spooled = Files.newInputStream(copy)) {
        open(key, spooled, sink);
      }
    }
  }

  private static Path spool(InputStream in) throws IOException {
    try {
      Path copy = Files.createTempFile("flexipq-", ".tmp");
      copy.toFile().deleteOnExit();
      try (OutputStream out = Files.newOutputStream(copy)) {
        in.transferTo(out);
      }
      return copy;
    } catch (IOException e) {
      String directory = System.getProperty("java.io.tmpdir");
      throw new IOException("copying it to " + directory + " failed: " + Failures.reason(e), e);
    }
  }

  private static void open(PrivateKey key, InputStream in, OutputStream out)
      throws IOException, InvalidKeyException {
    try (InputStream opening = EncryptedFiles.decrypt(key, in)) {
      opening.transferTo(out);
    }
  }
}
