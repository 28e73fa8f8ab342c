package org.flexipq.cli;

import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.internal.XWingKeys;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.FlexiPrivateKey;

/** The verb {@code encrypt}. */
final class EncryptCommand extends Verb {
  private final Supplier<List<Path>> keyArguments =
      syntax.repeated(
          Path.class,
          "-k --key KEY.pub",
          "A recipient's public key or certificate, an age1pq1... string, or age's file of recipients or identities. Repeat it for several keys of X-Wing.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new file, or - for standard output. Nothing is overwritten.");
  private final Supplier<Boolean> armor =
      syntax.flag("--armor", "Writes lines of ASCII. The keys must be of X-Wing.");
  private final Supplier<Path> file =
      syntax.file("FILE", "A file of any size, or - for standard input.");
  private final KeyOptions options = KeyOptions.forPublicKeys(syntax);

  EncryptCommand() {
    super(
        "Encrypts FILE: in age's format for keys of X-Wing, and in FlexiPQ's own for any other key.");
  }

  @Override
  int run() throws Failure, InvalidKeyException {
    List<PublicKey> recipients = new ArrayList<>();
    try (Keyring keyring = new Keyring(keyArguments.get(), options)) {
      for (Keyring.Entry entry : keyring.entries()) {
        recipients.add(recipientOf(entry));
        requireFormat(entry, keyring.entries().size());
        warnIfFromCertificate(entry.file());
      }
    }
    PublicKey first = recipients.get(0);
    warnIfLegacy(first);
    AgeFiles.Form form = armor.get() ? AgeFiles.Form.ARMORED : AgeFiles.Form.BINARY;
    new FileConversion(outputFiles, file.get(), output.get(), AtomicFile.Access.ALL)
        .run(
            progressBar("encrypt"),
            XWingKeys.isOne(first)
                ? (in, out) -> AgeFiles.encrypt(recipients, form, in, out)
                : (in, out) -> EncryptedFiles.encrypt(first, in, out));
    confirmWritten(output.get());
    return DONE;
  }

  /**
   * An identity stands for its recipient, since {@code age-keygen} writes no separate file of
   * recipients.
   */
  private static PublicKey recipientOf(Keyring.Entry entry) throws Failure {
    if (entry.key() instanceof PublicKey key) {
      return key;
    }
    if (!entry.file().isInAgeForm()) {
      throw entry.file().needsPublicKey();
    }
    if (entry.key() instanceof FlexiPrivateKey identity) {
      return identity.publicKey();
    }
    throw entry.file().needsPostQuantumKey();
  }

  /** Only age's format has several recipients, or armor. */
  private void requireFormat(Keyring.Entry entry, int count) throws Failure {
    if (!XWingKeys.isOne(entry.key()) && (count > 1 || armor.get())) {
      throw new Failure(
          "%s %s, and %s is a key of %s"
              .formatted(
                  count > 1 ? "several keys need" : "--armor needs",
                  XWingKeys.NAME,
                  entry.file().path(),
                  entry.key().getAlgorithm()));
    }
  }
}
