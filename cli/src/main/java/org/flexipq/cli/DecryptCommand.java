package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.List;
import java.util.function.Supplier;
import org.flexipq.api.BadCiphertextException;

/** The verb {@code decrypt}. */
final class DecryptCommand extends Verb {
  private final Supplier<List<Path>> keyArguments =
      syntax.repeated(
          Path.class,
          "-k --key KEY",
          "A private key, or age's file of identities. Repeat it to try several.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new file, of mode 0600 where the system has modes, or - for standard output. Nothing is overwritten.");
  private final Supplier<Boolean> stream =
      syntax.flag(
          "--stream",
          "With -o -, prints each chunk once it is authenticated, and makes no copy of FILE in the temporary directory. The output is whole only if the exit status is 0.");
  private final Supplier<Path> file =
      syntax.file("FILE", "What 'flexipq encrypt' or age wrote, or - for standard input.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  DecryptCommand() {
    super("Decrypts FILE. OUT appears only if all of it is intact.");
  }

  @Override
  int run() throws Failure, InvalidKeyException {
    try (Keyring keyring = new Keyring(keyArguments.get(), options)) {
      FileDecryptor keys = new FileDecryptor(keyring);
      keyring.entries().forEach(entry -> warnIfLegacy(entry.key()));
      boolean mustCheckFirst = StandardOutput.isNamed(output.get()) && !stream.get();
      new FileConversion(outputFiles, file.get(), output.get(), AtomicFile.Access.OWNER)
          .run(
              progressBar("decrypt"),
              mustCheckFirst ? (in, out) -> checkThenDecrypt(keys, in, out) : keys::decrypt);
    } catch (Failure e) {
      if (!(e.getCause() instanceof BadCiphertextException bad)) {
        throw e;
      }
      complain(file.get() + ": " + bad.getMessage() + " (see flexipq inspect)");
      return BAD;
    }
    confirmWritten(output.get());
    return DONE;
  }

  /**
   * Decrypts twice: first only to check, and then to write. Output to a pipe cannot be taken back,
   * so all of the ciphertext must be checked before any is released. Even a regular file is copied,
   * as it could change between two readings.
   */
  private static void checkThenDecrypt(FileDecryptor keys, InputStream in, OutputStream out)
      throws IOException, InvalidKeyException {
    try (TemporaryCopy copy = new TemporaryCopy()) {
      keys.decrypt(copy.recording(in), OutputStream.nullOutputStream());
      keys.decrypt(copy.replay(), out);
    }
  }
}
