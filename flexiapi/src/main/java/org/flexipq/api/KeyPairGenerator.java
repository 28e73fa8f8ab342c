package org.flexipq.api;

import static java.util.Objects.requireNonNull;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;
import org.jspecify.annotations.Nullable;

/**
 * Generates key pairs, with the algorithm's default parameters until it is initialised. A stateful
 * key gets its counter before it is returned.
 */
public abstract class KeyPairGenerator {
  private @Nullable SecureRandom random;
  private @Nullable Counters counters;
  private Progress progress = Progress.NONE;

  /** The only set allowed, if the generator was looked up by a set's name; otherwise null. */
  private @Nullable AlgorithmParameterSpec onlySet;

  /** For schemes. */
  protected KeyPairGenerator() {}

  /** Takes the parameters for the next keys, or refuses them and changes nothing. */
  protected abstract void select(AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException;

  /**
   * Returns the parameter set of a name that is not registered.
   *
   * @throws IllegalArgumentException with the reason, if there is none, as by default
   */
  protected AlgorithmParameterSpec parseName(String name) {
    throw new IllegalArgumentException("no parameter set is named " + name);
  }

  /**
   * Returns the parameter set that a key size stands for.
   *
   * @throws IllegalArgumentException with the reason, if there is none, as by default
   */
  protected AlgorithmParameterSpec parametersOfSize(int keySize) {
    throw new IllegalArgumentException("this algorithm has no key sizes: name a parameter set");
  }

  /** Generates a key pair. Long work reports to {@code progress}, which is how it is cancelled. */
  protected abstract KeyPair generate(SecureRandom random, Progress progress);

  /** Chooses a parameter set, which may be a {@link NamedParameterSpec} or Bouncy Castle's spec. */
  public final void initialize(AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    initialize(parameters, null);
  }

  /**
   * Chooses a parameter set and a source of randomness. Stateful schemes add fresh randomness from
   * the system, so that a repeated seed never repeats a key.
   */
  public final void initialize(
      @Nullable AlgorithmParameterSpec parameters, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (parameters == null) {
      throw new InvalidAlgorithmParameterException("the parameters are null");
    }
    Optional<String> name =
        parameters instanceof NamedParameterSpec named
            ? Optional.of(named.getName())
            : BouncyCastleSpec.setNameOf(parameters);
    AlgorithmParameterSpec chosen = name.isPresent() ? resolve(name.get()) : parameters;
    if (onlySet != null && !nameOf(onlySet).equals(nameOf(chosen))) {
      throw new InvalidAlgorithmParameterException(
          "this generator makes keys of " + nameOf(onlySet) + " only");
    }
    select(chosen);
    this.random = random;
  }

  /**
   * Chooses a key size and a source of randomness.
   *
   * @throws InvalidParameterException if the algorithm has no such size
   */
  public final void initialize(int keySize, @Nullable SecureRandom random) {
    try {
      initialize(parametersOfSize(keySize), random);
    } catch (InvalidAlgorithmParameterException | IllegalArgumentException e) {
      throw new InvalidParameterException(e.getMessage());
    }
  }

  /**
   * Returns the set that keys will have if this one is chosen. It differs only for the original
   * McEliece, whose keys get the {@code -original} form of the set, with a lower label.
   */
  public ParameterSet setOfKeys(ParameterSet chosen) {
    return chosen;
  }

  /** Sets the listener that receives reports on the progress of generation. */
  public final void setProgress(Progress progress) {
    this.progress = requireNonNull(progress);
  }

  /** Keeps the counters of new stateful keys here, and not in the default store. */
  public final void setCounters(Counters counters) {
    this.counters = requireNonNull(counters);
  }

  /**
   * Generates a key pair, on all cores if the work is long.
   *
   * @throws CancellationException if the thread is interrupted; it stays interrupted
   * @throws ProviderException if the counter of a stateful key cannot be stored
   */
  public final KeyPair genKeyPair() {
    try {
      if (generatesStatefulKeys()) {
        (counters != null ? counters : Counters.getDefault()).checkStore();
      }
      KeyPair pair =
          generate(random != null ? random : new SecureRandom(), progress.interruptible());
      if (!(pair.getPrivate() instanceof StatefulKey generated)) {
        return pair;
      }
      StatefulKey key = generated;
      if (counters != null) {
        key = generated.using(counters);
        generated.destroy();
      }
      key.adopt(key.range().first());
      return new KeyPair(pair.getPublic(), key);
    } catch (StateException e) {
      throw new ProviderException(e.getMessage(), e);
    }
  }

  /** Tells whether to try the store first, so that it cannot fail after minutes of work. */
  protected boolean generatesStatefulKeys() {
    return false;
  }

  /**
   * Chooses a set, and refuses every other from then on, as the JDK's generator of one set does.
   */
  void restrictTo(String setName) throws InvalidAlgorithmParameterException {
    AlgorithmParameterSpec set = resolve(setName);
    select(set);
    onlySet = set;
  }

  /** Returns what a spec is compared by: the name of its keys' set, or else the spec itself. */
  private Object nameOf(AlgorithmParameterSpec spec) {
    return spec instanceof ParameterSet set ? setOfKeys(set).name() : spec;
  }

  private AlgorithmParameterSpec resolve(String name) throws InvalidAlgorithmParameterException {
    try {
      return Registry.getAlgParamSpec(name);
    } catch (NoSuchAlgorithmException notRegistered) {
      try {
        return parseName(name);
      } catch (IllegalArgumentException e) {
        throw new InvalidAlgorithmParameterException(e.getMessage(), e);
      }
    }
  }
}
