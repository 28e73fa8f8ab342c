package org.flexipq.cli;

import java.nio.file.Path;
import java.security.PublicKey;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Pem;

/** The verb {@code export}. */
final class ExportCommand extends Verb {
  private static final String STANDARD = "standard";

  private final Supplier<Path> keyFile =
      syntax.file("KEY", "A public or private key, or - for standard input.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The public key's file, or - for standard output. Nothing is overwritten.");
  private final Supplier<Optional<String>> form =
      syntax.optional(
          String.class,
          "--form FORM",
          "standard (PEM; the default), bc-1.80 (an XMSS key as Bouncy Castle 1.80 reads it), raw (the bytes without an envelope) or raw-bare (the same for an LMS key of one level, without its count of levels).");
  private final KeyOptions options = new KeyOptions(syntax);

  ExportCommand() {
    super("export", "Writes a key's public half, in the form that other software needs.");
  }

  @Override
  int run() throws Failure {
    try (KeyFile file = new KeyFile(keyFile.get(), KeyFile.contentOf(keyFile.get()), options);
        Output draft = outputFiles.output(output.get(), AtomicFile.Access.ALL)) {
      PublicKey key =
          file.key() instanceof FlexiPrivateKey secret && !(secret instanceof SingleUseKey)
              ? secret.publicKey()
              : file.publicKey();
      Map<String, byte[]> forms = new TreeMap<>(Map.of(STANDARD, key.getEncoded()));
      if (key instanceof FlexiPublicKey own) {
        forms.putAll(own.otherEncodings());
      }
      String name = form.get().orElse(STANDARD).toLowerCase(Locale.ROOT);
      byte[] encoding = forms.get(name);
      if (encoding == null) {
        throw new Failure(
            "this key has no form " + name + ", only " + String.join(", ", forms.keySet()));
      }
      draft.write(name.startsWith("raw") ? encoding : Pem.encode(Pem.PUBLIC_KEY, encoding));
      draft.publish();
      sayWritten(output.get());
      return DONE;
    }
  }
}
