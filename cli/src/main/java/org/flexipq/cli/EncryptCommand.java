package org.flexipq.cli;

import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.function.Supplier;
import org.flexipq.api.EncryptedFiles;

/** The verb {@code encrypt}. */
final class EncryptCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY.pub", "The recipient's public key.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new file, or - for standard output. Nothing is overwritten.");
  private final Supplier<Path> file =
      syntax.file("FILE", "A file of any size, or - for standard input.");

  EncryptCommand() {
    super("encrypt", "Encrypts FILE for the holder of a private key.");
  }

  @Override
  int run() throws Failure, InvalidKeyException {
    PublicKey key;
    try (KeyFile source = new KeyFile(keyFile.get(), null)) {
      key = source.publicKey();
    }
    warnIfLegacy(key);
    new FileConversion(outputFiles, file.get(), output.get(), AtomicFile.Access.ALL)
        .run("encrypt", (in, out) -> EncryptedFiles.encrypt(key, in, out));
    sayWritten(output.get());
    return DONE;
  }
}
