package org.flexipq.zk;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * "I know inputs on which this circuit gives this output." Each input is secret, unless it is made
 * public. Immutable.
 */
public final class Statement {
  private final Circuit circuit;
  private final byte[] output;
  private final java.util.SortedMap<Integer, byte[]> publicInputs;

  /**
   * Makes a statement whose inputs are all secret.
   *
   * @throws IllegalArgumentException if the output does not fit the circuit
   */
  public Statement(Circuit circuit, byte[] output) {
    this(circuit, Circuit.join(List.of(output), List.of(circuit.outputWidth())), new TreeMap<>());
  }

  private Statement(
      Circuit circuit, byte[] output, java.util.SortedMap<Integer, byte[]> publicInputs) {
    this.circuit = circuit;
    this.output = output;
    this.publicInputs = publicInputs;
  }

  /**
   * Returns a statement in which one more input is public, and has this value. Inputs count from 0.
   *
   * @throws IllegalArgumentException if there is no such input, or the value does not fit it
   */
  public Statement withPublicInput(int index, byte[] value) {
    if (index < 0 || index >= circuit.inputWidths().size()) {
      throw new IllegalArgumentException("the circuit has no input " + index);
    }
    TreeMap<Integer, byte[]> more = new TreeMap<>(publicInputs);
    more.put(index, Circuit.join(List.of(value), List.of(circuit.inputWidths().get(index))));
    return new Statement(circuit, output, more);
  }

  Claim claim(ProofSystem system) {
    byte[] publicInput = BitStrings.join(List.copyOf(publicInputs.values()), sizes(true));
    return Claim.general(
        system,
        new GateComputation(circuit, input -> !publicInputs.containsKey(input)),
        publicInput,
        output);
  }

  byte[] witness(byte[]... secretInputs) {
    return Circuit.join(List.of(secretInputs), sizes(false));
  }

  private List<Integer> sizes(boolean ofPublic) {
    return IntStream.range(0, circuit.inputWidths().size())
        .filter(input -> publicInputs.containsKey(input) == ofPublic)
        .mapToObj(circuit.inputWidths()::get)
        .toList();
  }
}
