package org.flexipq.cli;

import java.nio.file.Path;
import java.security.Key;
import java.security.PrivateKey;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.api.state.NoCounterException;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code inspect}. */
final class InspectCommand extends Verb {
  private final Supplier<Path> file = syntax.file("FILE", "A key, or an encrypted file.");
  private final KeyOptions options = new KeyOptions(syntax);

  InspectCommand() {
    super(
        "inspect",
        "Tells what a key is and how many signatures are left, or whom a file is encrypted for.");
  }

  @Override
  int run() throws Failure, StateException {
    Map<String, Object> facts = new LinkedHashMap<>();
    byte[] content = KeyFile.contentOf(file.get());
    Optional<FileHeader> header = FileHeader.parse(content);
    if (header.isPresent()) {
      facts.put("type", "encrypted file, version " + header.get().version());
      facts.put("parameter set", header.get().parameterSet());
      facts.put("for the key", header.get().fingerprint());
    } else {
      try (KeyFile keyFile = new KeyFile(file.get(), content, options)) {
        addKey(keyFile.key(), facts);
      }
    }
    facts.forEach((name, value) -> say("%-16s %s".formatted(name + ":", value)));
    return DONE;
  }

  private static void addKey(Key key, Map<String, Object> facts) throws StateException {
    facts.put(
        "type", key.getAlgorithm() + (key instanceof PrivateKey ? " private key" : " public key"));
    if (key instanceof FlexiKey own) {
      facts.put("parameter set", own.parameterSet().name());
      facts.put("security", own.parameterSet().label());
      facts.put("fingerprint", own.fingerprint());
    }
    if (key instanceof StatefulKey stateful) {
      addState(stateful, facts);
    }
  }

  private static void addState(StatefulKey key, Map<String, Object> facts) throws StateException {
    facts.put("indices", key.range());
    facts.put("state store", key.counters());
    try {
      long left = key.signaturesLeft();
      facts.put("signatures left", left);
      if (left > 0) {
        facts.put("next index", key.nextIndex());
      }
    } catch (NoCounterException e) {
      facts.put("signatures left", "unknown: no counter in this store (see flexipq adopt --help)");
    }
  }
}
