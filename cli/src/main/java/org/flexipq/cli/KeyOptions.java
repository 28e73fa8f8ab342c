package org.flexipq.cli;

import java.util.Optional;
import java.util.function.Supplier;

/** The options that open a private key. */
record KeyOptions(PasswordSource passwords, Supplier<Optional<String>> alias) {
  KeyOptions(Syntax syntax) {
    this(
        new PasswordSource(syntax, "--password", "the key's password"),
        syntax.optional(
            String.class, "--alias NAME", "Picks one of several keys in a PKCS#12 file."));
  }
}
