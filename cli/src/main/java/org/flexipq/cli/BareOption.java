package org.flexipq.cli;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.PublicKey;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.SignatureFormSpec;

/** The option {@code --bare} of {@code sign} and {@code verify}. */
final class BareOption {
  private final Supplier<Boolean> bare;

  BareOption(Syntax syntax, String description) {
    bare = syntax.flag("--bare", description);
  }

  /** Chooses the bare form, if the option is given, for an engine that has this key. */
  void applyTo(Signature engine, Key key) throws Failure {
    try {
      if (bare.get()) {
        engine.setParameter(SignatureFormSpec.BARE);
      }
    } catch (InvalidAlgorithmParameterException e) {
      String set = key instanceof FlexiKey own ? own.parameterSet().name() : key.getAlgorithm();
      throw new Failure("--bare is for LMS keys of one level, and this is a key of " + set, e);
    }
  }

  /** Says what to do about a bad signature that has the length of the form that was not chosen. */
  Optional<String> otherForm(PublicKey key, int length) throws Failure, GeneralSecurityException {
    Signature engine = Verb.signatureFor(key);
    engine.initVerify(key);
    int standardLength = engine.getSignatureSize();
    try {
      engine.setParameter(SignatureFormSpec.BARE);
    } catch (InvalidAlgorithmParameterException hasOneForm) {
      return Optional.empty();
    }
    if (bare.get() && length == standardLength) {
      return Optional.of("has the size of an HSS signature, not of a bare one: leave out --bare");
    }
    if (!bare.get() && length == engine.getSignatureSize()) {
      return Optional.of("has the size of a bare LMS signature: to accept those, add --bare");
    }
    return Optional.empty();
  }
}
