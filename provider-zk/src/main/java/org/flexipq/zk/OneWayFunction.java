package org.flexipq.zk;

import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;

/** Makes parameter sets for the algorithm {@code ZKB++} from circuits of your own. */
public final class OneWayFunction {
  private OneWayFunction() {}

  /**
   * Returns a set whose private key is the circuit's first input. Its other inputs are drawn with
   * the key, and they and the output are the public key. The set is also added to the {@link
   * Registry}, since an encoded key holds only its name: call this before you decode one.
   *
   * @param name up to 100 visible ASCII characters that no other set has
   * @param label your own estimate of how hard the circuit is to invert
   * @throws IllegalArgumentException if the name is not such. The same circuit and system may come
   *     again
   */
  public static synchronized ParameterSet register(
      String name, Circuit circuit, ProofSystem system, SecurityLabel label) {
    Computation function = new GateComputation(circuit, input -> input == 0);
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
