package org.flexipq.cli;

import java.nio.file.Path;
import java.security.SignatureException;
import java.util.function.Supplier;

/** The verb {@code prepare}. */
final class PrepareCommand extends Verb {
  private final Supplier<Path> keyFile = syntax.file("KEY", "The private key.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  PrepareCommand() {
    super(
        "Does the next signature's tree work in advance.",
        "Leaves the result in KEY.next. Spends no index.");
  }

  @Override
  int run() throws Failure, SignatureException {
    try (KeyFile file = new KeyFile(keyFile.get(), options);
        AtomicFile draft = outputFiles.replacing(file.preparedFile(), AtomicFile.Access.ALL)) {
      try (TreeProgress bar = treeProgress("tree")) {
        draft.write(file.statefulKey().prepare(bar));
      }
      draft.publish();
      confirm("wrote " + file.preparedFile());
      return DONE;
    }
  }
}
