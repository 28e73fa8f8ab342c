package org.flexipq.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.internal.RawKeyFiles;

/** The options that say how to read a verb's key files. */
final class KeyOptions {
  /**
   * The options that open a private key.
   *
   * @param passwords the password of an encrypted key or of a key store
   * @param keyPasswords the password of a key that has its own inside a key store
   */
  record Unlocking(
      PasswordSource passwords, PasswordSource keyPasswords, Supplier<Optional<String>> alias) {}

  private final Supplier<Optional<String>> rawSet;
  private final Optional<Unlocking> unlocking;
  private boolean aliasNamesOutput;

  private KeyOptions(Syntax syntax, Optional<Unlocking> unlocking) {
    this.unlocking = unlocking;
    rawSet =
        syntax.optional(
            String.class,
            "-a --algorithm SET",
            "The parameter set of a raw key, which is a file with neither PEM nor DER around the key's bytes.");
  }

  /** Declares the options of a verb that needs only a public key, and so never a password. */
  static KeyOptions forPublicKeys(Syntax syntax) {
    return new KeyOptions(syntax, Optional.empty());
  }

  /** Declares the options of a verb that takes a private key. */
  static KeyOptions forAnyKeys(Syntax syntax) {
    Unlocking unlocking =
        new Unlocking(
            new PasswordSource(syntax, "--password", "the password of the key or key store"),
            new PasswordSource(
                syntax,
                "--key-password",
                "the password of a key in a key store, if that differs from the store's,"),
            syntax.optional(
                String.class, "--alias NAME", "Picks one of several keys in a key store."));
    return new KeyOptions(syntax, Optional.of(unlocking));
  }

  /** Returns nothing if the verb needs only a public key. */
  Optional<Unlocking> unlocking() {
    return unlocking;
  }

  /** Returns the value of {@code --alias}, if the verb has that option and it is given. */
  Optional<String> alias() {
    return unlocking.flatMap(options -> options.alias.get());
  }

  /** For a verb that writes a key store: {@code --alias} then has a use whatever the key's file. */
  void letAliasNameOutput() {
    aliasNamesOutput = true;
  }

  /** Refuses the options that would have no effect on a file that is not a key store. */
  void refuseThoseOfKeyStores(Path file) throws Failure {
    String cause = " is for a PKCS#12 or JKS file, and " + file + " is not one";
    if (alias().isPresent() && !aliasNamesOutput) {
      throw new Failure("--alias" + cause);
    }
    if (unlocking.isPresent() && unlocking.get().keyPasswords.isGiven()) {
      throw new Failure("--key-password-file or --key-password-env" + cause);
    }
  }

  /** Returns the reader of the set that {@code -a} names, if that option is given. */
  Optional<RawKeyFiles> rawKeys() throws Failure {
    try {
      return rawSet.get().map(TypedSets::inRegistry).map(RawKeyFiles::new);
    } catch (IllegalArgumentException e) {
      throw TypedSets.unknown(
          rawSet.get().orElseThrow(), "-a needs a parameter set, and " + e.getMessage());
    }
  }
}
