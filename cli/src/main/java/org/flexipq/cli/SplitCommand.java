package org.flexipq.cli;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.function.Supplier;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code split}. */
final class SplitCommand extends Verb {
  private final Supplier<Path> keyFile =
      syntax.file("KEY", "The private key. It is replaced by one without the spare's indices.");
  private final Supplier<Long> count =
      syntax.required(Long.class, "-n --count N", "How many signatures to give away.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class, "-o --output SPARE", "The spare key's file. Nothing is overwritten.");
  private final KeyOptions options = new KeyOptions(syntax);

  SplitCommand() {
    super(
        "split",
        "Gives a key's highest free indices to a spare key, for a backup or another signer.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    try (KeyFile file = new KeyFile(keyFile.get(), options);
        Draft spareDraft = Draft.creating(output.get(), Draft.Access.OWNER);
        Draft keptDraft = file.replacement()) {
      StatefulKey key = file.statefulKey();
      file.takeRoom(spareDraft);
      file.takeRoom(keptDraft);

      StatefulKey.Split split = key.split(count.get());
      spareDraft.writeKey(split.spare(), file.password());
      spareDraft.publish();
      file.rewrite(keptDraft, split.kept(), file.password());
      keptDraft.publish();

      IndexRange spare = split.spare().range();
      say(
          "%s keeps indices %s, and %s has %s"
              .formatted(keyFile.get(), split.kept().range(), output.get(), spare));
      say(
          "to use the spare, once and in another store: flexipq adopt %s --next-index %d"
              .formatted(output.get(), spare.first()));
      split.kept().destroy();
      split.spare().destroy();
      return DONE;
    }
  }
}
