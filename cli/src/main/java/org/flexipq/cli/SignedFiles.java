package org.flexipq.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The files of {@code sign} and {@code verify}, and where their signatures are. */
final class SignedFiles {
  private final Supplier<Optional<Path>> signature;
  private final Supplier<List<Path>> files;

  SignedFiles(Syntax syntax, String signatureOption, String description) {
    signature = syntax.optional(Path.class, signatureOption, description);
    files = syntax.files("FILE", "A file of any size, or - for standard input.");
  }

  List<Path> get() throws Failure {
    List<Path> all = files.get();
    if (all.size() > 1
        && (signature.get().isPresent() || all.stream().anyMatch(Inputs::isStandard))) {
      throw new Failure("with standard input or a named signature, there is one FILE only");
    }
    return all;
  }

  Path signatureOf(Path file) {
    return signature.get().orElse(Inputs.isStandard(file) ? file : AtomicFile.beside(file, ".sig"));
  }
}
