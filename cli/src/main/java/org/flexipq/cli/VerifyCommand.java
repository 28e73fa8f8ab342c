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
  /** Reading this much past the expected size is enough to tell a signature of the other form. */
  private static final int SURPLUS = 16;

  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY.pub", "The public key.");
  private final SignedFiles files =
      new SignedFiles(
          syntax, "-s --signature SIG", "The signature of one FILE, or - for standard input.");
  private final BareOption bare =
      new BareOption(syntax, "Takes bare LMS signatures, and no others.");
  private final SignatureOptions signed = new SignatureOptions(syntax);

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
    Signature verifier = signed.engineFor(key);
    verifier.initVerify(key);
    bare.applyTo(verifier, key);
    int worst = DONE;
    for (Path file : files.get()) {
      try {
        worst = Math.max(worst, verify(verifier, key, file));
      } catch (Failure e) {
        complain(Objects.toString(e.getMessage()));
        worst = FAILED;
      }
    }
    return worst;
  }

  private int verify(Signature verifier, PublicKey key, Path file)
      throws Failure, GeneralSecurityException {
    Path signatureFile = files.signatureOf(file);
    if (Inputs.isStandard(file) && Inputs.isStandard(signatureFile)) {
      throw new Failure("the message is on standard input, so name its signature with --signature");
    }
    byte[] signature;
    boolean valid;
    try (LateProgressBar bar = new LateProgressBar("verify");
        InputStream message = Inputs.open(file, bar)) {
      signature = Inputs.readAtMost(signatureFile, verifier.getSignatureSize() + SURPLUS);
      valid = verifier.verify(message, signature);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    } catch (SignatureException e) {
      throw new Failure("cannot verify " + file + ": " + e.getMessage(), e);
    }
    if (!valid) {
      String reason =
          bare.otherForm(key, signature.length)
              .orElse(
                  "is not this key's signature of this file" + SignatureOptions.otherCauses(key));
      complain(file + ": BAD: " + signatureFile + " " + reason);
      return BAD;
    }
    say(file + ": OK");
    return DONE;
  }
}
