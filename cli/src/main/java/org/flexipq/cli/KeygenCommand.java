package org.flexipq.cli;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.util.function.Supplier;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.state.StatefulKey;

/** The verb {@code keygen}. */
final class KeygenCommand extends Verb {
  private final Supplier<String> set =
      syntax.choice(
          () -> TypedSets.names().iterator(),
          "-a --algorithm SET",
          "A parameter set (see 'flexipq list'), or an algorithm for its default set.");
  private final Supplier<Path> output =
      syntax.required(
          Path.class, "-o --output KEY", "The private key's file. Nothing is overwritten.");

  private final Supplier<Boolean> encrypt =
      syntax.flag("--encrypt", "Asks for a password to encrypt the private key with.");
  private final PasswordSource passwords =
      new PasswordSource(syntax, "--password", "that password");

  KeygenCommand() {
    super("Writes a new private key KEY, and its public key KEY.pub.");
  }

  @Override
  int run() throws Failure, GeneralSecurityException {
    KeyPairGenerator generator = generator(set.get());
    Path keyFile = output.get();
    Path publicFile = AtomicFile.beside(keyFile, ".pub");
    char[] password = null;
    try (AtomicFile privateDraft = outputFiles.creating(keyFile, AtomicFile.Access.OWNER);
        AtomicFile publicDraft = outputFiles.creating(publicFile, AtomicFile.Access.ALL)) {
      password = encrypt.get() || passwords.isGiven() ? passwords.fresh(keyFile) : null;
      KeyPair pair;
      try (TreeProgress bar = treeProgress("keygen")) {
        generator.setProgress(bar);
        pair = generator.genKeyPair();
      }
      if (pair.getPrivate() instanceof SingleUseKey once) {
        throw new Failure(
            "a key of " + once.getAlgorithm() + " serves one exchange, and must never be stored");
      }
      privateDraft.writeKey(pair.getPrivate(), password);
      publicDraft.write(KeyFiles.toPem(pair.getPublic()));
      privateDraft.publish();
      publicDraft.publish();
      confirm("wrote " + keyFile + " and " + publicFile);
      warnIfLegacy(pair.getPublic());
      if (pair.getPrivate() instanceof StatefulKey key) {
        confirm(key.signaturesLeft() + " signatures, counted in " + key.counters());
        if (!key.counters().store().isDurable()) {
          warn("that counter ends with this command, so the key will not sign");
        }
      }
    } finally {
      Secret.wipe(password);
    }
    return DONE;
  }

  private static KeyPairGenerator generator(String name) throws Failure {
    try {
      return Registry.getKeyPairGenerator(TypedSets.inRegistry(name));
    } catch (NoSuchAlgorithmException e) {
      throw TypedSets.unknown(name, String.valueOf(e.getMessage()));
    }
  }
}
