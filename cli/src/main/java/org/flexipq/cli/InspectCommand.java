package org.flexipq.cli;

import java.nio.file.Path;
import java.security.Key;
import java.security.PrivateKey;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.SeededKey;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.api.state.NoCounterException;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code inspect}. */
final class InspectCommand extends Verb {
  private final Supplier<Path> file =
      syntax.file("FILE", "A key or an encrypted file, or - for standard input.");
  private final Supplier<Boolean> json = Json.flag(syntax);
  private final KeyOptions options = new KeyOptions(syntax);
  private final Map<String, Object> text = new LinkedHashMap<>();
  private final Map<String, Object> fields = new LinkedHashMap<>();

  InspectCommand() {
    super(
        "inspect",
        "Tells what a key is and how many signatures are left, or whom a file is encrypted for.");
  }

  @Override
  int run() throws Failure, StateException {
    byte[] content = KeyFile.contentOf(file.get());
    Optional<FileHeader> header = FileHeader.parse(content);
    if (header.isPresent()) {
      addFile(header.get());
    } else {
      try (KeyFile keyFile = new KeyFile(file.get(), content, options)) {
        addKey(keyFile.key());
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

  private void addKey(Key key) throws StateException {
    String type = key instanceof PrivateKey ? "private key" : "public key";
    text.put("type", key.getAlgorithm() + " " + type);
    fields.put("type", type);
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

  private void addState(StatefulKey key) throws StateException {
    text.put("indices", key.range());
    fields.put("firstIndex", key.range().first());
    fields.put("endIndex", key.range().end());
    add("state store", "store", key.counters().toString());
    try {
      long left = key.signaturesLeft();
      add("signatures left", "signaturesLeft", left);
      if (left > 0) {
        add("next index", "nextIndex", key.nextIndex());
      }
      warnIfIndicesAreGone(file.get(), key);
    } catch (NoCounterException e) {
      text.put(
          "signatures left",
          "unknown: no counter in this store. Does FLEXIPQ_STATE name the right one?");
    }
  }

  private void add(String label, String field, Object value) {
    text.put(label, value);
    fields.put(field, value);
  }
}
