package org.flexipq.cli;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.util.function.Supplier;
import org.flexipq.api.internal.Secret;

/** The verb {@code passwd}. */
final class PasswdCommand extends Verb {
  private final Supplier<Path> keyFile = syntax.file("KEY", "The private key. It is replaced.");
  private final KeyOptions options = KeyOptions.forAnyKeys(syntax);
  private final PasswordSource newPasswords =
      new PasswordSource(syntax, "--new-password", "the new password");
  private final Supplier<Boolean> remove = syntax.flag("--remove", "Leaves the key unencrypted.");

  PasswdCommand() {
    super("Sets, changes or removes a private key's password.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    if (remove.get() && newPasswords.isGiven()) {
      throw new Failure("give --remove or a new password, not both");
    }
    char[] password = null;
    try (KeyFile file = new KeyFile(keyFile.get(), options)) {
      if (file.entry().isPresent()) {
        throw new Failure(keyFile.get() + " is a key store: use keytool -storepasswd");
      }
      if (file.isInAgeForm()) {
        throw new Failure(
            keyFile.get()
                + " is in age's form, which has no password: convert it with flexipq export --form private-seed");
      }
      PrivateKey key = file.privateKey();
      password = remove.get() ? null : newPasswords.fresh(keyFile.get());
      try (KeyRewrite rewrite = new KeyRewrite(file, outputFiles)) {
        file.rewrite(rewrite.draft(), key, password);
        rewrite.publish();
      }
      if (file.isRaw()) {
        warn(keyFile.get() + " is PEM now, and no longer a raw key");
      }
      confirm(
          keyFile.get() + (password == null ? " has no password now" : " has its new password"));
      return DONE;
    } finally {
      Secret.wipe(password);
    }
  }
}
