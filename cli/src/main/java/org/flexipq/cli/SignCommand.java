package org.flexipq.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code sign}. */
final class SignCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.required(Path.class, "-k --key KEY", "The private key.");
  private final Supplier<Optional<Long>> warnAt =
      syntax.optional(
          Long.class,
          "--warn-at N",
          "Warns from N signatures left. The default is a sixteenth of the key's.");
  private final SignedFiles files =
      new SignedFiles(
          syntax,
          "-o --output SIG",
          "Where the signature of one FILE goes, or - for standard output.");
  private final BareOption bare =
      new BareOption(
          syntax,
          "Writes bare LMS signatures, as some boot ROMs need. The key must have one level.");
  private final SignatureOptions signed = new SignatureOptions(syntax);
  private final Supplier<Boolean> deterministic =
      syntax.flag(
          "--deterministic",
          "Signs without fresh randomness, so that a file always gets the same signature. For ML-DSA and SLH-DSA.");
  private final Supplier<Boolean> json = Json.flag(syntax);
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  /** What {@code --json} tells of each signature that has been written. */
  private final List<Map<String, Object>> written = new ArrayList<>();

  SignCommand() {
    super(
        "Writes FILE.sig, the raw signature, for each FILE. A stateful key's journal gets an entry for each.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    if (json.get()
        && files.get().stream().map(files::signatureOf).anyMatch(StandardOutput::isNamed)) {
      throw new Failure("--json needs standard output, so name the signature's file with -o");
    }
    try (KeyFile file = new KeyFile(keyFile.get(), options)) {
      PrivateKey key = file.privateKey();
      if (key instanceof StatefulKey stateful) {
        Counters counters = stateful.counters();
        key = file.statefulKeyIn(warnAt.get().map(counters::withWarningAt).orElse(counters));
      }
      signAll(key, file.preparedFile());
    } finally {
      // After a failure too, since the signatures that were written until then remain.
      if (json.get() && !written.isEmpty()) {
        Json.lines(written).forEach(this::list);
        flush();
      }
    }
    return json.get() ? printed() : DONE;
  }

  private void signAll(PrivateKey key, Path prepared) throws Failure, GeneralSecurityException {
    warnIfLegacy(key);
    Signature signer = signed.engineFor(key);
    if (deterministic.get()) {
      SignatureOptions.set(signer, HedgingSpec.DETERMINISTIC, "--deterministic", key);
    }
    signer.initSign(key);
    bare.applyTo(signer, key);
    for (Path file : files.get()) {
      check(file);
    }
    if (key instanceof StatefulKey stateful) {
      checkCounter(stateful);
      if (Files.isRegularFile(prepared) && Files.isReadable(prepared)) {
        stateful.resume(Inputs.readAtMost(prepared, signer.getSignatureSize()));
      }
    }
    for (Path file : files.get()) {
      if (key instanceof StatefulKey stateful) {
        try (TreeProgress bar = treeProgress("tree")) {
          stateful.prepare(bar);
        }
      }
      report(file, key, sign(signer, file));
    }
  }

  /**
   * Checks that the file can be read and its signature written, before any index is spent. It does
   * not open the file, since that could drain a pipe.
   */
  private void check(Path file) throws Failure {
    Path signature = files.signatureOf(file);
    try {
      if (!Inputs.isStandard(file)) {
        if (Files.readAttributes(file, BasicFileAttributes.class).isDirectory()) {
          throw new IOException("it is a directory");
        }
        if (!Files.isReadable(file)) {
          throw new AccessDeniedException(file.toString());
        }
      }
      if (Files.exists(signature) && Files.isSameFile(signature, keyFile.get())) {
        throw new Failure("cannot write " + signature + ": it is the key");
      }
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
    signatureDraft(file).close();
  }

  private void checkCounter(StatefulKey key) throws Failure, StateException {
    long left = key.signaturesLeft();
    if (0 < left && left < files.get().size()) {
      throw new Failure(
          "%s has too few signatures left (%d) for %d files"
              .formatted(keyFile.get(), left, files.get().size()));
    }
    if (left > 0) {
      warnIfIndicesAreGone(keyFile.get(), key);
    }
  }

  private byte[] sign(Signature signer, Path file) throws Failure, SignatureException {
    byte[] signature;
    try (Output draft = signatureDraft(file)) {
      draft.write(new byte[signer.getSignatureSize()]); // A full disk shows here, and not after.
      try (LateProgressBar bar = progressBar("sign")) {
        signature = Inputs.isStandard(file) ? signer.sign(System.in) : signer.sign(file, bar);
      } catch (IOException e) {
        throw Failure.reading(file, e);
      }
      draft.write(signature);
      draft.publish();
    }
    return signature;
  }

  private void report(Path file, PrivateKey key, byte[] signature) {
    if (!json.get()) {
      confirmWritten(files.signatureOf(file));
      return;
    }
    Map<String, Object> fields = SignatureReport.fieldsOf(file, files.signatureOf(file), key);
    SignatureReport.indexOf(key, signature).ifPresent(index -> fields.put("index", index));
    written.add(fields);
  }

  /** Opens the signature's output. It may replace FILE.sig, but no file of another name. */
  private Output signatureDraft(Path file) throws Failure {
    Path signature = files.signatureOf(file);
    return signature.equals(AtomicFile.beside(file, ".sig"))
        ? outputFiles.replacing(signature, AtomicFile.Access.ALL)
        : outputFiles.output(signature, AtomicFile.Access.ALL);
  }
}
