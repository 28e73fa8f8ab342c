package org.flexipq.cli;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.Key;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.security.interfaces.XECKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.age.internal.AgeInput;
import org.flexipq.age.internal.Header;
import org.flexipq.age.internal.KeyList;
import org.flexipq.age.internal.RecipientTypes;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.SeededKey;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.api.internal.Refusals;
import org.flexipq.api.state.NoCounterException;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code inspect}. */
final class InspectCommand extends Verb {
  private final Supplier<Path> file =
      syntax.file(
          "FILE",
          "A key, a certificate, a key store or an encrypted file, or - for standard input.");
  private final Supplier<Boolean> json = Json.flag(syntax);
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);
  private final Map<String, Object> text = new LinkedHashMap<>();
  private final Map<String, Object> fields = new LinkedHashMap<>();

  InspectCommand() {
    super("Tells what a key is and how many signatures are left, or whom a file is encrypted for.");
  }

  @Override
  int run() throws Failure, StateException {
    byte[] content = KeyFile.contentOf(file.get());
    Optional<FileHeader> header = FileHeader.parse(content);
    if (header.isPresent()) {
      addFile(header.get());
    } else if (AgeInput.recognises(content) && !KeyList.hasPemKey(content)) {
      try {
        addAgeFile(AgeInput.read(new ByteArrayInputStream(content)));
      } catch (BadCiphertextException e) {
        complain(
            file.get() + ": " + Refusals.namedCause(e).orElse("this age file's header is damaged"));
        return BAD;
      } catch (IOException e) {
        throw Failure.reading(file.get(), e);
      }
    } else {
      try (KeyFile keyFile = new KeyFile(file.get(), content, options)) {
        if (keyFile.keys().size() == 1) {
          addKey(keyFile.key());
          keyFile.certificate().ifPresent(this::addCertificate);
        } else {
          addKeys(keyFile.keys());
        }
      }
    }
    if (json.get()) {
      Json.lines(fields).forEach(this::say);
    } else {
      text.forEach((name, value) -> say("%-16s %s".formatted(name + ":", value)));
    }
    return printed();
  }

  private void addFile(FileHeader header) {
    text.put("type", "encrypted file, version " + header.version());
    fields.put("type", "encrypted file");
    fields.put("version", header.version());
    add("parameter set", "set", header.parameterSet());
    add("for the key", "fingerprint", header.fingerprint());
  }

  /** An age file tells the types of its recipients, but not who they are. */
  private void addAgeFile(AgeInput age) {
    text.put("type", "age file, version " + Header.VERSION + (age.isArmored() ? ", armored" : ""));
    fields.put("type", "encrypted file");
    fields.put("format", "age");
    fields.put("version", Header.VERSION);
    fields.put("armored", age.isArmored());
    List<String> types = age.recipientTypes();
    text.put("recipients", types.size());
    text.put("for", RecipientTypes.describe(types));
    fields.put("recipients", types);
    RecipientTypes.arePostQuantum(types)
        .ifPresent(
            isSafe -> {
              text.put("post-quantum", isSafe ? "yes" : "no");
              fields.put("postQuantum", isSafe);
            });
  }

  /** Only a file of age has several keys. */
  private void addKeys(List<Key> keys) {
    text.put("type", "list of " + keys.size() + " keys");
    fields.put("type", "list of keys");
    List<Map<String, Object>> list = new ArrayList<>();
    for (Key key : keys) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("algorithm", algorithmOf(key));
      entry.put("type", typeOf(key));
      if (key instanceof FlexiKey own) {
        entry.put("fingerprint", own.fingerprint());
      }
      list.add(entry);
      text.put(
          "key " + list.size(), entry.values().stream().map(String::valueOf).collect(joining(" ")));
    }
    fields.put("keys", list);
  }

  private void addKey(Key key) throws StateException {
    text.put("type", algorithmOf(key) + " " + typeOf(key));
    fields.put("type", typeOf(key));
    if (key instanceof XECKey) {
      text.put("security", "classical: only for decrypting old age files");
      fields.put("algorithm", algorithmOf(key));
    }
    if (key instanceof FlexiKey own) {
      text.put("parameter set", own.parameterSet().name());
      text.put("security", own.parameterSet().label());
      fields.putAll(Json.of(key.getAlgorithm(), own.parameterSet()));
      add("fingerprint", "fingerprint", own.fingerprint());
    }
    if (key instanceof SeededKey seeded) {
      add("form", "form", seeded.form().name().toLowerCase(Locale.ROOT));
    }
    if (key instanceof StatefulKey stateful) {
      addState(stateful);
    }
  }

  /** These fields are what the certificate claims. Nothing has validated it. */
  @SuppressWarnings("JavaUtilDate") // A certificate gives no other type.
  private void addCertificate(X509Certificate certificate) {
    text.put("type", text.get("type") + ", in a certificate that is not validated here");
    add("subject", "subject", certificate.getSubjectX500Principal().toString());
    add("issuer", "issuer", certificate.getIssuerX500Principal().toString());
    add("not before", "notBefore", certificate.getNotBefore().toInstant().toString());
    add("not after", "notAfter", certificate.getNotAfter().toInstant().toString());
  }

  private void addState(StatefulKey key) throws StateException {
    text.put("indices", key.range());
    fields.putAll(Json.of(key.range()));
    add("state store", "store", key.counters().toString());
    try {
      long left = key.signaturesLeft();
      add("signatures left", "signaturesLeft", left);
      if (left > 0) {
        add("next index", "nextIndex", key.nextIndex());
      }
      boolean isGivenAway = key.indicesGivenAway().equals(List.of(key.range()));
      fields.put("adopted", !isGivenAway);
      if (isGivenAway) {
        text.put(
            "signatures left",
            "unknown: this is a spare that has not been adopted in this store, or its counter was moved");
      }
      warnIfIndicesAreGone(file.get(), key);
      if (left > 0) {
        key.counters().status(key.fingerprint()).problem().ifPresent(this::addProblem);
      }
    } catch (NoCounterException e) {
      fields.putIfAbsent("adopted", false);
      text.put(
          "signatures left",
          "unknown: no counter in this store. Does FLEXIPQ_STATE name the right one?");
    }
  }

  private void addProblem(String problem) {
    fields.put("problem", problem);
    warn(problem);
  }

  private static String typeOf(Key key) {
    return key instanceof PrivateKey ? "private key" : "public key";
  }

  /** The JDK says "XDH" for age's classical identity. */
  private static String algorithmOf(Key key) {
    return key instanceof XECKey ? "X25519" : key.getAlgorithm();
  }

  private void add(String label, String field, Object value) {
    text.put(label, value);
    fields.put(field, value);
  }
}
