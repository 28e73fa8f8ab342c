package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.internal.JdkProviders;

/** The verb {@code verify}. */
final class VerifyCommand extends Verb {
  /** A file, and the SHA-256 of its valid signature. */
  private record Use(Path file, ByteBuffer signatureDigest) {}

  private final Supplier<Path> keyFile =
      syntax.required(
          Path.class,
          "-k --key KEY.pub",
          "The public key, or a certificate. Neither its chain nor its dates are checked.");
  private final SignedFiles files =
      new SignedFiles(
          syntax, "-s --signature SIG", "The signature of one FILE, or - for standard input.");
  private final BareOption bare =
      new BareOption(syntax, "Takes bare LMS signatures, and no others.");
  private final SignatureOptions signed = new SignatureOptions(syntax);
  private final Supplier<Boolean> json = Json.flag(syntax);
  private final KeyOptions options = KeyOptions.forPublicKeys(syntax);

  /** The first valid signature with each index of a stateful key. */
  private final Map<Long, Use> uses = new HashMap<>();

  VerifyCommand() {
    super("Checks each FILE against FILE.sig.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    PublicKey key;
    try (KeyFile file = new KeyFile(keyFile.get(), options)) {
      key = file.publicKey();
      warnIfFromCertificate(file);
    }
    warnIfLegacy(key);
    Signature verifier = signed.engineFor(key);
    verifier.initVerify(key);
    bare.applyTo(verifier, key);
    int worst = DONE;
    List<Map<String, Object>> reports = new ArrayList<>();
    for (Path file : files.get()) {
      Map<String, Object> report = SignatureReport.fieldsOf(file, files.signatureOf(file), key);
      reports.add(report);
      report.put("valid", false);
      try {
        Optional<byte[]> signature = validSignature(verifier, key, file);
        signature.ifPresent(valid -> accept(file, key, valid, report));
        worst = Math.max(worst, signature.isPresent() ? DONE : BAD);
      } catch (Failure e) {
        complain(Objects.toString(e.getMessage()));
        report.put("error", Failures.withoutPasswords(Objects.toString(e.getMessage())));
        // A file that cannot be read may be a key that was pasted in the place of its name.
        report.replaceAll(
            (name, value) -> value instanceof String text ? Identities.hiddenIn(text) : value);
        worst = FAILED;
      }
    }
    if (json.get()) {
      Json.lines(reports).forEach(this::list);
      worst = Math.max(worst, printed());
    }
    return worst;
  }

  /** Returns the file's signature if that is valid, and else says that it is bad. */
  private Optional<byte[]> validSignature(Signature verifier, PublicKey key, Path file)
      throws Failure, GeneralSecurityException {
    Path signatureFile = files.signatureOf(file);
    if (Inputs.isStandard(file) && Inputs.isStandard(signatureFile)) {
      throw new Failure("the message is on standard input, so name its signature with --signature");
    }
    byte[] signature;
    boolean valid;
    try (LateProgressBar bar = progressBar("verify");
        InputStream message = Inputs.open(file, bar)) {
      signature =
          Inputs.readAtMost(signatureFile, BadSignature.mostToRead(verifier.getSignatureSize()));
      valid = verifier.verify(message, signature);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    } catch (SignatureException e) {
      throw new Failure("cannot verify " + file + ": " + e.getMessage(), e);
    }
    if (!valid) {
      String reason =
          bare.otherForm(key, signature.length)
              .orElse(BadSignature.reason(key, signature, verifier.getSignatureSize()));
      complain(file + ": BAD: " + signatureFile + " " + reason);
      return Optional.empty();
    }
    return Optional.of(signature);
  }

  private void accept(Path file, PublicKey key, byte[] signature, Map<String, Object> report) {
    if (!json.get()) {
      confirm(file + ": OK");
    }
    report.put("valid", true);
    OptionalLong index = SignatureReport.indexOf(key, signature);
    if (index.isPresent()) {
      report.put("index", index.getAsLong());
      warnIfRepeated(index.getAsLong(), file, signature);
    }
  }

  /** Two copies of a file have equal signatures, and are no repetition. */
  private void warnIfRepeated(long index, Path file, byte[] signature) {
    Use use = new Use(file, ByteBuffer.wrap(JdkProviders.digest("SHA-256").digest(signature)));
    Use first = uses.putIfAbsent(index, use);
    if (first != null && !first.signatureDigest.equals(use.signatureDigest)) {
      warn(
          "%s and %s are both signed with index %s. That one-time key has signed twice, so others may be able to forge this key's signatures"
              .formatted(first.file, file, index));
    }
  }
}
