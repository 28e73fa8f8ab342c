package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Optional;
import java.util.function.Supplier;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.PreHashSpec;

/** The options of {@code sign} and {@code verify} that say what exactly is signed. */
final class SignatureOptions {
  /** The pre-hash form of an algorithm has this before the algorithm's name. */
  private static final String PRE_HASH_PREFIX = "HASH-";

  private static final String NO_SUCH_OPTION = "that algorithm has no such option";

  private final Supplier<Optional<String>> context;
  private final Supplier<Optional<String>> preHash;
  private final Supplier<Optional<String>> digest;

  SignatureOptions(Syntax syntax) {
    context =
        syntax.optional(
            String.class,
            "--context TEXT",
            "What the signature is for, in up to 255 bytes of UTF-8. Signer and verifier must give the same. For ML-DSA and SLH-DSA.");
    preHash =
        syntax.optional(
            String.class,
            "--pre-hash HASH",
            "The signature is of FILE's digest under HASH, such as SHA-256. For ML-DSA and SLH-DSA.");
    digest =
        syntax.optional(
            String.class,
            "--digest HASH",
            "As --pre-hash, but FILE holds the raw digest, which was computed elsewhere.");
  }

  /** Returns the engine for a key, with the options set. It is still to be initialised. */
  Signature engineFor(Key key) throws Failure {
    if (preHash.get().isPresent() && digest.get().isPresent()) {
      throw new Failure("give --pre-hash if FILE is the message, or --digest if it is the digest");
    }
    Signature engine = Verb.signatureFor(key);
    Optional<PreHashSpec> hashing =
        preHash.get().map(PreHashSpec::of).or(() -> digest.get().map(PreHashSpec::precomputed));
    if (hashing.isPresent()) {
      String option = hashing.get().isPrecomputed() ? "--digest" : "--pre-hash";
      engine = preHashEngine(key, option);
      set(engine, hashing.get(), option, key);
    }
    if (context.get().isPresent()) {
      String text = LocaleText.require("--context", context.get().get());
      set(engine, new ContextParameterSpec(text.getBytes(UTF_8)), "--context", key);
    }
    return engine;
  }

  /** Returns the end of the sentence that calls a signature bad: what else may be the cause. */
  static String otherCauses(Key key) {
    return hasOptions(key) ? ", or was made with another choice of --context or --pre-hash" : "";
  }

  /** Sets an option's parameter, and names the option if the engine refuses it. */
  static void set(Signature engine, AlgorithmParameterSpec parameter, String option, Key key)
      throws Failure {
    try {
      engine.setParameter(parameter);
    } catch (InvalidAlgorithmParameterException e) {
      String reason = hasOptions(key) ? e.getMessage() : NO_SUCH_OPTION;
      throw new Failure(refusal(option, key) + ": " + reason, e);
    }
  }

  /** The algorithms that have these options are those that have a pre-hash form. */
  private static boolean hasOptions(Key key) {
    return !Registry.getNames(Registry.SIGNATURE, preHashName(key)).isEmpty();
  }

  private static String preHashName(Key key) {
    String algorithm = key.getAlgorithm();
    return algorithm.startsWith(PRE_HASH_PREFIX) ? algorithm : PRE_HASH_PREFIX + algorithm;
  }

  private static Signature preHashEngine(Key key, String option) throws Failure {
    try {
      return Registry.getSignature(preHashName(key));
    } catch (NoSuchAlgorithmException e) {
      throw new Failure(refusal(option, key) + ": " + NO_SUCH_OPTION, e);
    }
  }

  private static String refusal(String option, Key key) {
    return "cannot use " + option + " with this key of " + key.getAlgorithm();
  }
}
