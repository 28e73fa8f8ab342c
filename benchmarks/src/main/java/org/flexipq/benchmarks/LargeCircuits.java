package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.CircuitBuilder;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/**
 * Proving at level 1, with every second gate an AND. The larger proof has 13.7 MB, and its circuit
 * takes 17 MB, so the heap is four times the first plus the second.
 */
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xmx72m", "-XX:+UseSerialGC", "-XX:NewSize=4m", "-XX:MaxNewSize=4m"})
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the field.
public class LargeCircuits extends Prepared {
  private static final int WIDTH = 256;

  /** The number of gates. */
  @Param({"100000", "1000000"})
  public int subject;

  @Override
  Callable<?> prepare() {
    CircuitBuilder gates = new CircuitBuilder();
    List<CircuitBuilder.Wire> wires = new ArrayList<>(gates.input(WIDTH));
    SplittableRandom choices = new SplittableRandom(1);
    for (int i = 0; i < subject / 2; i++) {
      var product = gates.and(wires.get(choices.nextInt(WIDTH)), wires.get(choices.nextInt(WIDTH)));
      wires.set(i % WIDTH, gates.xor(wires.get(i % WIDTH), product));
    }
    Circuit circuit = gates.build(wires);
    byte[] secret = new byte[WIDTH / 8];
    Statement statement = new Statement(circuit, circuit.evaluate(secret));
    SecureRandom random = new SecureRandom();
    return () -> ProofSystem.L1_FS.prove(statement, new byte[0], random, secret).length;
  }
}
