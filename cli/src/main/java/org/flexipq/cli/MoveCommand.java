package org.flexipq.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code move}. */
final class MoveCommand extends Verb {
  private final Supplier<Path> keyFile = syntax.file("KEY", "The private key.");
  private final Supplier<String> to =
      syntax.required(
          String.class, "--to STORE", "A directory or a jdbc: URL. Keep passwords in ~/.pgpass.");
  private final Supplier<Optional<String>> from =
      syntax.optional(
          String.class, "--from STORE", "Where the counter is, if not in the usual store.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  MoveCommand() {
    super("Moves a key's counter to another store. If it is cut off, run it again.");
  }

  @Override
  int run() throws Failure, StateException {
    Counters source =
        from.get().isPresent() ? Counters.at(from.get().get()) : Counters.getDefault();
    Counters target = Counters.at(to.get());
    try (KeyFile file = new KeyFile(keyFile.get(), options)) {
      StatefulKey moved = file.statefulKeyIn(target);
      file.statefulKeyIn(source).moveTo(moved.counters());
      long left = moved.signaturesLeft();
      confirm(
          "%d signatures are now counted in %s: set FLEXIPQ_STATE to it".formatted(left, target));
      warnIfIndicesAreGone(keyFile.get(), moved);
      return DONE;
    }
  }
}
