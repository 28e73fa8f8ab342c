package org.flexipq.cli;

import java.io.InputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.function.Supplier;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;

/** The verb {@code decrypt}. */
final class DecryptCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY", "The private key.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class, "-o --output OUT", "The new file, of mode 0600. Nothing is overwritten.");
  private final Supplier<Path> file = syntax.file("FILE", "What 'flexipq encrypt' wrote.");
  private final KeyOptions options = new KeyOptions(syntax);

  DecryptCommand() {
    super("decrypt", "Decrypts FILE. OUT appears only if all of it is intact.");
  }

  @Override
  int run() throws Failure, InvalidKeyException {
    try (KeyFile source = new KeyFile(keyFile.get(), options)) {
      PrivateKey key = source.privateKey();
      warnIfLegacy(key);
      new Conversion(file.get(), output.get(), Draft.Access.OWNER)
          .run(
              "decrypt",
              (in, out) -> {
                try (InputStream opening = EncryptedFiles.decrypt(key, in)) {
                  opening.transferTo(out);
                }
              });
    } catch (Failure e) {
      if (!(e.getCause() instanceof BadCiphertextException bad)) {
        throw e;
      }
      complain(file.get() + ": " + bad.getMessage() + " (see flexipq inspect)");
      return BAD;
    }
    say("wrote " + output.get());
    return DONE;
  }
}
