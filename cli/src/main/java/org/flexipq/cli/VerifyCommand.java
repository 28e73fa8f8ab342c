package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.Objects;
import java.util.function.Supplier;
import org.flexipq.api.Signature;

/** The verb {@code verify}. */
final class VerifyCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY.pub", "The public key.");
  private final SignedFiles files =
      new SignedFiles(
          syntax, "-s --signature SIG", "The signature of one FILE, or - for standard input.");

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
    Path signatureFile = files.signatureOf(file);
    if (Inputs.isStandard(file) && Inputs.isStandard(signatureFile)) {
      throw new Failure("the message is on standard input, so name its signature with --signature");
    }
    boolean valid;
    try (LateProgressBar bar = new LateProgressBar("verify");
        InputStream message = Inputs.open(file, bar)) {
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
