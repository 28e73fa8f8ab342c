package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.flexipq.age.AgeKeys;
import org.flexipq.age.internal.XWingKeys;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** The verb {@code export}. */
final class ExportCommand extends Verb {
  private static final String STANDARD = "standard";
  private static final String AGE = "age";
  private static final String AGE_IDENTITY = "age-identity";
  private static final String PKCS12 = "pkcs12";

  /** The alias that keytool assumes if it is given none. */
  private static final String DEFAULT_ALIAS = "mykey";

  private static final Map<String, SeededKey.Form> PRIVATE_FORMS =
      Map.of("private-seed", SeededKey.Form.SEED, "private-expanded", SeededKey.Form.EXPANDED);

  private final Supplier<Path> keyFile =
      syntax.file(
          "KEY", "A public or private key, a certificate or a key store, or - for standard input.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class,
          "-o --output OUT",
          "The new file, or - to write a public key to standard output. Nothing is overwritten.");
  private final Supplier<Optional<String>> form =
      syntax.optional(
          String.class,
          "--form FORM",
          "For the public key: standard (PEM; the default), age (an X-Wing key as age's recipient), bc-1.80 (an XMSS key as Bouncy Castle 1.80 reads it), raw (the bytes without an envelope) or raw-bare (the same for an LMS key of one level, without its count of levels). For any private key: pkcs12 (a key store for keytool, with the key's certificates and password. Unless KEY is a key store, --alias names the new entry). For a private key of X-Wing: age-identity, which has no password. For one of ML-KEM or ML-DSA: private-seed, or private-expanded (which JDK 24 and 25.0.3 need). private-seed also turns an identity of age into PEM.");
  private final Supplier<Optional<Path>> certificates =
      syntax.optional(
          Path.class,
          "--certificate CHAIN",
          "For pkcs12: a file with the key's certificate and its issuers'. The default is the certificates in KEY.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  ExportCommand() {
    super("Writes a key's public half, or a private key, in the form that other software needs.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    String name = form.get().orElse(STANDARD).toLowerCase(Locale.ROOT);
    boolean isPkcs12 = name.equals(PKCS12);
    if (isPkcs12) {
      options.letAliasNameOutput();
    } else if (certificates.get().isPresent()) {
      throw new Failure("--certificate is for --form " + PKCS12);
    }
    try (KeyFile file = new KeyFile(keyFile.get(), KeyFile.contentOf(keyFile.get()), options)) {
      if (file.isInAgeForm() && !file.keys().stream().allMatch(XWingKeys::isOne)) {
        throw file.needsPostQuantumKey();
      }
      SeededKey.Form privateForm = PRIVATE_FORMS.get(name);
      if (privateForm == SeededKey.Form.SEED && file.isInAgeForm()) {
        writePrivate(file.privateKey(), null); // An identity is a seed already.
        warn(output.get() + " has no password: set one with flexipq passwd");
      } else if (privateForm != null) {
        exportPrivate(file, name, privateForm);
      } else if (isPkcs12) {
        exportKeyStore(file);
      } else if (name.equals(AGE_IDENTITY)) {
        exportIdentity(file);
      } else {
        writePublic(name.equals(AGE) ? recipients(file) : publicForm(file, name));
        warnIfFromCertificate(file);
        if (file.isRaw() && file.key() instanceof PublicKey) {
          warn(
              "only its length says that %s is a public key. If it is a private key of another set, the output holds its secret"
                  .formatted(file.path()));
        }
      }
    }
    confirmWritten(output.get());
    return DONE;
  }

  private void writePublic(byte[] content) throws Failure {
    try (Output draft = outputFiles.output(output.get(), AtomicFile.Access.ALL)) {
      draft.write(content);
      draft.publish();
    }
  }

  private void writePrivate(PrivateKey key, char @Nullable [] password) throws Failure {
    try (AtomicFile draft = outputFiles.creating(output.get(), AtomicFile.Access.OWNER)) {
      draft.writeKey(key, password);
      draft.publish();
    }
  }

  /** The new file is as well protected as the old one: it has mode 0600, and the same password. */
  private void exportPrivate(KeyFile file, String name, SeededKey.Form wanted) throws Failure {
    if (!(file.privateKey() instanceof SeededKey key)) {
      throw new Failure(
          "this private key has only one form; " + name + " is for keys of ML-KEM and ML-DSA");
    }
    try {
      SeededKey converted = key.inForm(wanted);
      try {
        writePrivate(converted, file.password());
      } finally {
        converted.destroy();
      }
    } catch (InvalidKeyException e) {
      throw new Failure("cannot export " + file.path() + " as " + name + ": " + e.getMessage(), e);
    }
  }

  private void exportKeyStore(KeyFile file) throws Failure {
    PrivateKey key = file.privateKey();
    Path source = certificates.get().orElse(file.path());
    Pkcs12Export export =
        new Pkcs12Export(
            key, publicHalf(key, file), certificatesIn(source, file), source, this::warn);
    String alias =
        LocaleText.require(
            "--alias",
            file.entry().map(KeyStoreEntry::alias).or(options::alias).orElse(DEFAULT_ALIAS));
    char[] password = null;
    try (AtomicFile draft = outputFiles.creating(output.get(), AtomicFile.Access.OWNER)) {
      password = passwordOfKeyStore(file);
      draft.write(export.encode(alias, password));
      draft.publish();
    } catch (GeneralSecurityException | IOException e) {
      throw new Failure("cannot write " + output.get() + ": " + JdkMessages.plain(e), e);
    } finally {
      Secret.wipe(password);
    }
  }

  /** Returns a copy of the key's password or, since a key store must have one, else a new one. */
  private char[] passwordOfKeyStore(KeyFile file) throws Failure {
    char[] password = file.password();
    return password != null
        ? password.clone()
        : options.unlocking().orElseThrow().passwords().fresh(output.get());
  }

  private List<X509Certificate> certificatesIn(Path source, KeyFile file) throws Failure {
    byte[] chain = certificates.get().isPresent() ? KeyFile.contentOf(source) : new byte[0];
    try {
      return certificates.get().isEmpty() ? file.certificatesBeside() : CertificateFile.all(chain);
    } catch (GeneralSecurityException e) {
      throw new Failure(
          "cannot read the certificates in %s: %.400s".formatted(source, e.getMessage()), e);
    } finally {
      Secret.wipe(chain); // That file may hold the key too.
    }
  }

  /** As {@code age-keygen} does, this puts the recipient into a comment above the identity. */
  private void exportIdentity(KeyFile file) throws Failure, InvalidKeyException {
    byte[] comment = Bytes.concat("# public key: ".getBytes(US_ASCII), recipients(file));
    byte[] identity = AgeKeys.toIdentity(file.privateKey());
    byte[] content = Bytes.concat(comment, identity, new byte[] {'\n'});
    try (AtomicFile draft = outputFiles.creating(output.get(), AtomicFile.Access.OWNER)) {
      draft.write(content);
      draft.publish();
    } finally {
      Secret.wipe(identity, content);
    }
    warn(output.get() + " has no password: whoever can read it can decrypt");
  }

  /** Returns a line for each key, since a file of age can have several. */
  private static byte[] recipients(KeyFile file) throws Failure, InvalidKeyException {
    StringBuilder lines = new StringBuilder();
    for (Key key : file.keys()) {
      lines.append(AgeKeys.toRecipient(publicHalf(key, file))).append('\n');
    }
    return lines.toString().getBytes(US_ASCII);
  }

  private static byte[] publicForm(KeyFile file, String name) throws Failure {
    PublicKey key = publicHalf(file.key(), file);
    Map<String, byte[]> forms = new HashMap<>(Map.of(STANDARD, key.getEncoded()));
    if (key instanceof FlexiPublicKey own) {
      forms.putAll(own.otherEncodings());
    }
    byte[] encoding = forms.get(name);
    if (encoding == null) {
      throw noSuchForm(file.key(), name, forms.keySet());
    }
    return name.startsWith("raw") ? encoding : Pem.encode(Pem.PUBLIC_KEY, encoding);
  }

  private static PublicKey publicHalf(Key key, KeyFile file) throws Failure {
    if (key instanceof FlexiPrivateKey secret && !(secret instanceof SingleUseKey)) {
      return secret.publicKey();
    }
    return key instanceof PublicKey half ? half : file.publicKey();
  }

  private static Failure noSuchForm(Key key, String name, Set<String> publicForms) {
    Set<String> names = new TreeSet<>(publicForms);
    if (key instanceof PrivateKey) {
      names.add(PKCS12);
    }
    if (key instanceof SeededKey) {
      names.addAll(PRIVATE_FORMS.keySet());
    }
    if (XWingKeys.isOne(key)) {
      names.addAll(key instanceof PrivateKey ? Set.of(AGE, AGE_IDENTITY) : Set.of(AGE));
    }
    return new Failure("this key has no form " + name + ", only " + String.join(", ", names));
  }
}
