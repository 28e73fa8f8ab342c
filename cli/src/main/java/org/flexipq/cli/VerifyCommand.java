package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.ReportingStream;

/** The verb {@code verify}. */
final class VerifyCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY.pub", "The public key.");
  private final Supplier<List<Path>> files = syntax.files("FILE", "A file of any size.");

  VerifyCommand() {
    super("verify", "Checks each FILE against FILE.sig.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    PublicKey key;
    try (KeyFile file = new KeyFile(keyFile.get(), null)) {
      key = file.publicKey();
    }
    warnIfLegacy(key);
    Signature verifier = signatureFor(key);
    verifier.initVerify(key);
    int worst = DONE;
    for (Path file : files.get()) {
      try {
        worst = Math.max(worst, verify(verifier, file));
      } catch (Failure e) {
        complain(Objects.toString(e.getMessage()));
        worst = FAILED;
      }
    }
    return worst;
  }

  private int verify(Signature verifier, Path file) throws Failure, SignatureException {
    Path signatureFile = Draft.beside(file, ".sig");
    boolean valid;
    try (LateProgressBar bar = new LateProgressBar("verify");
        InputStream message = new ReportingStream(file, bar)) {
      valid =
          verifier.verify(
              message, Inputs.readAtMost(signatureFile, verifier.getSignatureSize() + 1));
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
    if (!valid) {
      complain(file + ": BAD: " + signatureFile + " is not this key's signature of this file");
      return BAD;
    }
    say(file + ": OK");
    return DONE;
  }
}
