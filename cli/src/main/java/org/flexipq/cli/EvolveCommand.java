package org.flexipq.cli;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.function.Supplier;
import org.flexipq.api.state.EvolvingKey;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code evolve}. */
final class EvolveCommand extends Verb {
  private final Supplier<Path> keyFile = syntax.file("KEY", "The private key. It is replaced.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);

  EvolveCommand() {
    super("Removes the secrets of spent indices from a key. An older copy still has them.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    try (KeyFile file = new KeyFile(keyFile.get(), options)) {
      if (!(file.privateKey() instanceof EvolvingKey key)) {
        throw new Failure(file.key().getAlgorithm() + " keys do not evolve");
      }
      try (KeyRewrite rewrite = new KeyRewrite(file, outputFiles)) {
        StatefulKey evolved;
        try (TreeProgress bar = treeProgress("tree")) {
          evolved = key.evolve(bar);
        }
        try {
          file.rewrite(rewrite.draft(), evolved, file.password());
        } finally {
          evolved.destroy();
        }
        rewrite.publish();
        confirm(keyFile.get() + " now holds the secrets of indices " + evolved.range());
        return DONE;
      }
    }
  }
}
