package org.flexipq.cli;

import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Pem;

/** The verb {@code export}. */
final class ExportCommand extends Verb {
  private static final String STANDARD = "standard";

  private static final Map<String, SeededKey.Form> PRIVATE_FORMS =
      Map.of("private-seed", SeededKey.Form.SEED, "private-expanded", SeededKey.Form.EXPANDED);

  private final Supplier<Path> keyFile =
      syntax.file("KEY", "A public or private key, or - for standard input.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new file, or - to write a public key to standard output. Nothing is overwritten.");
  private final Supplier<Optional<String>> form =
      syntax.optional(
          String.class,
          "--form FORM",
          "For the public key: standard (PEM; the default), bc-1.80 (an XMSS key as Bouncy Castle 1.80 reads it), raw (the bytes without an envelope) or raw-bare (the same for an LMS key of one level, without its count of levels). For a private key of ML-KEM or ML-DSA: private-seed, or private-expanded (which JDK 24 and 25.0.3 need).");
  private final KeyOptions options = new KeyOptions(syntax);

  ExportCommand() {
    super(
        "export",
        "Writes a key's public half, or a private key, in the form that other software needs.");
  }

  @Override
  int run() throws Failure {
    String name = form.get().orElse(STANDARD).toLowerCase(Locale.ROOT);
    try (KeyFile file = new KeyFile(keyFile.get(), KeyFile.contentOf(keyFile.get()), options)) {
      SeededKey.Form privateForm = PRIVATE_FORMS.get(name);
      if (privateForm == null) {
        exportPublic(file, name);
      } else {
        exportPrivate(file, name, privateForm);
      }
    }
    sayWritten(output.get());
    return DONE;
  }

  private void exportPublic(KeyFile file, String name) throws Failure {
    byte[] encoding = publicForms(file).get(name);
    if (encoding == null) {
      throw noSuchForm(file, name);
    }
    try (Output draft = outputFiles.output(output.get(), AtomicFile.Access.ALL)) {
      draft.write(name.startsWith("raw") ? encoding : Pem.encode(Pem.PUBLIC_KEY, encoding));
      draft.publish();
    }
  }

  /** The new file is as well protected as the old one: it has mode 0600, and the same password. */
  private void exportPrivate(KeyFile file, String name, SeededKey.Form wanted) throws Failure {
    if (!(file.privateKey() instanceof SeededKey key)) {
      throw new Failure(
          "this private key has only one form; " + name + " is for keys of ML-KEM and ML-DSA");
    }
    try (AtomicFile draft = outputFiles.creating(output.get(), AtomicFile.Access.OWNER)) {
      SeededKey converted = key.inForm(wanted);
      try {
        draft.writeKey(converted, file.password());
      } finally {
        converted.destroy();
      }
      draft.publish();
    } catch (InvalidKeyException e) {
      throw new Failure("cannot export " + file.path() + " as " + name + ": " + e.getMessage(), e);
    }
  }

  private static Map<String, byte[]> publicForms(KeyFile file) throws Failure {
    PublicKey key =
        file.key() instanceof FlexiPrivateKey secret && !(secret instanceof SingleUseKey)
            ? secret.publicKey()
            : file.publicKey();
    Map<String, byte[]> forms = new HashMap<>(Map.of(STANDARD, key.getEncoded()));
    if (key instanceof FlexiPublicKey own) {
      forms.putAll(own.otherEncodings());
    }
    return forms;
  }

  private static Failure noSuchForm(KeyFile file, String name) throws Failure {
    Set<String> names = new TreeSet<>(publicForms(file).keySet());
    if (file.key() instanceof SeededKey) {
      names.addAll(PRIVATE_FORMS.keySet());
    }
    return new Failure("this key has no form " + name + ", only " + String.join(", ", names));
  }
}
