package org.flexipq.zk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.flexipq.testkit.Samples;
import org.flexipq.zk.CircuitBuilder.Wire;
import org.junit.jupiter.api.Test;

class ZkBooTest {
  private static final byte[] SECRET = Samples.bytes(64, 1);

  /** It has the sizes of the paper's SHA-256: 512 bits in, 256 out, and 23,296 AND gates. */
  private final Statement statement;

  ZkBooTest() {
    CircuitBuilder gates = new CircuitBuilder();
    List<Wire> wires = new ArrayList<>(gates.input(512));
    for (int i = 0; i < 23_296; i++) {
      wires.add(gates.xor(wires.get(i), gates.and(wires.get(i + 7), wires.get(i + 300))));
    }
    Circuit circuit = gates.build(wires.subList(wires.size() - 256, wires.size()));
    statement = new Statement(circuit, circuit.evaluate(SECRET));
  }

  @Test
  void sizesAreThoseOfTableOne() {
    byte[] old =
        new ZkBoo(ProofSystem.L1_FS, statement).prove(new byte[0], Samples.random(1), SECRET);
    byte[] proof = ProofSystem.L1_FS.prove(statement, new byte[0], Samples.random(1), SECRET);

    assertThat(old.length - ProofSystem.SALT_SIZE).isEqualTo(1_368_312);
    assertThat(proof.length)
        .isBetween(660_503 * 996 / 1000, 660_503 * 1004 / 1000)
        .isLessThan(old.length / 2);
  }

  @Test
  void trueProofVerifiesAndNoChangeDoes() {
    ZkBoo system = new ZkBoo(ProofSystem.L1_FS, statement);
    byte[] proof = system.prove(new byte[1], Samples.random(1), SECRET);
    int firstView = 32 + 219 * 3 * 64;

    assertThat(system.verify(new byte[1], proof)).isTrue();
    assertThat(system.verify(new byte[2], proof)).isFalse();
    assertThat(
            system.verify(new byte[1], system.prove(new byte[1], Samples.random(1), new byte[64])))
        .isFalse();
    for (int at :
        new int[] {
          0,
          40,
          70,
          firstView,
          firstView + 17,
          firstView + 30,
          firstView + 99,
          proof.length - 99,
          proof.length - 1
        }) {
      assertThat(system.verify(new byte[1], Samples.flipped(proof, at)))
          .as("byte %d", at)
          .isFalse();
    }
  }
}
