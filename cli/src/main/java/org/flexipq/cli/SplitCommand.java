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
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  SplitCommand() {
    super("Gives a key's highest free indices to a spare key, for a backup or another signer.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    try (KeyFile file = new KeyFile(keyFile.get(), options);
        AtomicFile spareDraft = outputFiles.creating(output.get(), AtomicFile.Access.OWNER)) {
      StatefulKey key = file.statefulKey();
      file.reserveSpace(spareDraft);
      if (1 <= count.get() && count.get() <= key.signaturesLeft()) {
        rehearseRewrite(file); // Any other count is refused below, with the file untouched.
      }
      try (KeyRewrite rewrite = new KeyRewrite(file, outputFiles)) {
        file.reserveSpace(rewrite.draft());
        rewrite.requireUnchanged();
        StatefulKey.Split split = key.split(count.get());
        write(split, file, rewrite, spareDraft);
        report(split);
        return DONE;
      }
    }
  }

  /**
   * Replaces the key file by an equal one, before any index is given away. Some files cannot be
   * replaced, such as one that is mounted by itself into a container, and only an attempt shows
   * that.
   */
  private void rehearseRewrite(KeyFile file) throws Failure {
    try (KeyRewrite rewrite = new KeyRewrite(file, outputFiles)) {
      file.copy(rewrite.draft());
      rewrite.publish();
    }
  }

  /**
   * Narrows the key before the spare exists. A failure in between loses the spare's indices, but it
   * never leaves two files that both cover them.
   */
  private static void write(
      StatefulKey.Split split, KeyFile file, KeyRewrite rewrite, AtomicFile spareDraft)
      throws Failure {
    try {
      file.rewrite(rewrite.draft(), split.kept(), file.password());
      rewrite.publish();
      spareDraft.writeKey(split.spare(), file.password());
      spareDraft.publish();
    } catch (Failure | GeneralSecurityException e) {
      throw new Failure(
          "%s. The split is unfinished: indices %s have left the counter, and are lost"
              .formatted(e.getMessage(), split.spare().range()),
          e);
    } finally {
      split.kept().destroy();
      split.spare().destroy();
    }
  }

  private void report(StatefulKey.Split split) {
    IndexRange spare = split.spare().range();
    confirm(
        "%s keeps indices %s, and %s has %s"
            .formatted(keyFile.get(), split.kept().range(), output.get(), spare));
    confirm(
        "to use the spare, once and in another store: flexipq adopt %s --next-index %d"
            .formatted(output.get(), spare.first()));
  }
}
