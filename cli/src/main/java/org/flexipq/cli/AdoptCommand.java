package org.flexipq.cli;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code adopt}. */
final class AdoptCommand extends Verb {
  private final Supplier<Path> keyFile = syntax.file("KEY", "The private key.");
  private final Supplier<Optional<Long>> nextIndex =
      syntax.optional(
          Long.class,
          "--next-index N",
          "An index past all that have signed or were reserved in a block. Stop every signer first. If unsure, go higher. A key from another library holds its own, which is right only if it has never signed through FlexiPQ.");
  private final Supplier<List<Path>> after =
      syntax.optionWithFiles(
          "--after SIG",
          "Refuses an index that is not past these signatures. They never choose it, as others may be missing, and they are not verified. It takes all files that follow, so put KEY first.");
  private final Supplier<Optional<Path>> output =
      syntax.optional(
          Path.class,
          "-o --output NEW",
          "Also writes the key in FlexiPQ's format, which loads faster.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  AdoptCommand() {
    super(
        "Gives a spare or an imported key a counter in this store, or mends one that was lost or restored.",
        "You vouch that it will sign nowhere else. If it has a counter in another store, set FLEXIPQ_STATE or use 'move' instead.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    try (KeyFile file = new KeyFile(keyFile.get(), options)) {
      StatefulKey key = file.statefulKeyIn(Counters.getDefault());
      if (nextIndex.get().isEmpty() && !key.isForeign()) {
        throw new Failure(
            "--next-index is missing: stop every signer, and give an index past all that have signed or were reserved");
      }
      if (!key.counters().store().isDurable()) {
        throw new Failure("a counter in " + key.counters() + " would end with this command");
      }
      requirePastSignatures(key);
      if (output.get().isEmpty()) {
        adopt(key);
        return DONE;
      }
      try (AtomicFile draft = outputFiles.creating(output.get().get(), AtomicFile.Access.OWNER)) {
        adopt(key);
        try (TreeProgress bar = treeProgress("tree")) {
          key.prepare(bar); // The new file then holds nodes that an imported key lacks.
        }
        draft.writeKey(key, file.password());
        draft.publish();
      }
      confirm("wrote " + output.get().get());
      return DONE;
    }
  }

  private long startOf(StatefulKey key) {
    return nextIndex.get().orElse(key.range().first());
  }

  /**
   * Checks the start against {@code --after}. Without their files, signatures cannot be verified.
   */
  private void requirePastSignatures(StatefulKey key) throws Failure {
    NavigableMap<Long, Path> signatures = new TreeMap<>();
    for (Path file : after.get()) {
      byte[] signature = Inputs.readAtMost(file, key.parameterSet().outputSize() + 1);
      OptionalLong index = SignatureReport.indexOf(key, signature);
      if (index.isEmpty()) {
        throw new Failure(file + " is not a signature of " + key.parameterSet().name());
      }
      signatures.put(index.getAsLong(), file);
    }
    Map.Entry<Long, Path> highest = signatures.lowerEntry(key.range().end());
    if (highest != null && highest.getKey() >= startOf(key)) {
      throw new Failure(
          "%s was signed with index %s, so --next-index must be past that, and past any signature that is not among these files"
              .formatted(highest.getValue(), highest.getKey()));
    }
    Map.Entry<Long, Path> beyond = signatures.ceilingEntry(key.range().end());
    if (beyond != null) {
      warn(
          "signatures past this key's last index were ignored, such as %s with index %s: they are a spare's, or another key's"
              .formatted(beyond.getValue(), beyond.getKey()));
    }
  }

  private void adopt(StatefulKey key) throws StateException {
    try (TreeProgress bar = treeProgress("tree")) {
      key.adopt(startOf(key), bar);
    }
    if (nextIndex.get().isEmpty()) {
      warn(
          "the counter starts from the index in the file, which cannot be checked. If the key has signed through FlexiPQ before, adopt it again now, with --next-index");
    }
    if (key.isForeign()) {
      warn("the program that wrote " + keyFile.get() + " must never sign with this key again");
    }
    confirm(
        "adopted in %s: next index %d, signatures left %d"
            .formatted(key.counters(), key.nextIndex(), key.signaturesLeft()));
    warnIfIndicesAreGone(keyFile.get(), key);
  }
}
