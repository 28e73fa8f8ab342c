package org.flexipq.zk;

import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;

/** Makes parameter sets for the algorithm {@code ZKB++} from circuits of your own. */
public final class OneWayFunction {
  private OneWayFunction() {}

  /**
   * Returns a set whose private key is the circuit's input 0.
   *
   * @deprecated Circuits differ in the order of their inputs, and every other input is published.
   *     If an AES circuit takes the plaintext first, this puts the AES key into the public key, and
   *     anyone can sign. Name the secret with {@link #register(String, Circuit, int, ProofSystem,
   *     SecurityLabel)}, where 0 gives the same set as this.
   */
  @Deprecated
  @SuppressWarnings("InlineMeSuggester") // Whether 0 is right is for the caller to decide.
  public static ParameterSet register(
      String name, Circuit circuit, ProofSystem system, SecurityLabel label) {
    return register(name, circuit, 0, system, label);
  }

  /**
   * Returns a set whose private key is one input of the circuit. The other inputs are drawn with
   * the key, and they and the output are the public key. The set is also added to the {@link
   * Registry}, since an encoded key holds only its name: call this before you decode one.
   *
   * @param name up to 100 visible ASCII characters that no other set has
   * @param secretInput the input that is secret, counted from 0. For a cipher, that is its key
   * @param label your own estimate of how hard it is to find that input from the others and the
   *     output
   * @throws IllegalArgumentException if the circuit has no such input or it is empty, or if the
   *     name is malformed or taken. The same circuit, input and system may come again under their
   *     name
   */
  public static synchronized ParameterSet register(
      String name, Circuit circuit, int secretInput, ProofSystem system, SecurityLabel label) {
    Computation function = new GateComputation(circuit, input -> input == secretInput);
    if (function.secretBits() == 0) {
      throw new IllegalArgumentException(
          "the circuit has no input " + secretInput + ", or that input is empty");
    }
    FunctionSet set = new FunctionSet(name, 0, system, () -> function, label);
    // Another circuit under one name would change what stored keys mean.
    boolean isTaken =
        !Registry.getNames(Registry.ALG_PARAM_SPEC, name).isEmpty()
            && ZkbSets.find(name).filter(set::provesTheSameAs).isEmpty();
    if (!name.matches("[!-~]{1,100}") || isTaken) {
      throw new IllegalArgumentException(
          "the name is taken, or is not from 1 to 100 visible ASCII characters");
    }
    return ZkbSets.find(name).orElseGet(() -> add(set));
  }

  private static FunctionSet add(FunctionSet set) {
    Registry.add(Registry.ALG_PARAM_SPEC, () -> set, set.name());
    return set;
  }
}
