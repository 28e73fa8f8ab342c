package org.flexipq.zk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flexipq.testkit.FuzzTarget;
import org.flexipq.testkit.Samples;

/** A circuit is refused, or else it can be proved. No proof verifies but the one that was made. */
class CircuitFuzzTest extends FuzzTarget {
  private static final String OLD = "3 6\n2 1 1\n\n2 1 0 1 3 AND\n1 1 2 4 INV\n2 1 3 4 5 XOR\n";
  private static final int WIDEST_TO_PROVE = 4096;

  @Override
  protected List<Subject> subjects() throws Exception {
    byte[] fashion = CircuitTest.FASHION.getBytes(UTF_8);
    Circuit circuit = Circuit.read(new ByteArrayInputStream(fashion));
    byte[][] zeros = zeros(circuit);
    Statement statement = new Statement(circuit, circuit.evaluate(zeros));
    List<Subject> subjects = new ArrayList<>();
    subjects.add(new Subject(CircuitFuzzTest::reads, List.of(fashion, OLD.getBytes(UTF_8))));
    for (ProofSystem system : List.of(ProofSystem.L1_FS, ProofSystem.L1_UR)) {
      byte[] genuine = system.prove(statement, fashion, Samples.random(1), zeros);
      subjects.add(
          new Subject(
              proof -> {
                boolean valid = system.verify(statement, fashion, proof);
                assertThat(valid).isEqualTo(Arrays.equals(proof, genuine));
                return valid;
              },
              List.of(genuine)));
    }
    return subjects;
  }

  private static boolean reads(byte[] file) {
    Circuit circuit;
    try {
      circuit = Circuit.read(new ByteArrayInputStream(file));
    } catch (IOException refused) {
      return false;
    }
    byte[][] zeros = zeros(circuit);
    Statement statement = new Statement(circuit, circuit.evaluate(zeros));
    if (circuit.wires <= WIDEST_TO_PROVE) {
      byte[] proof = ProofSystem.L1_FS.prove(statement, file, Samples.random(1), zeros);
      assertThat(ProofSystem.L1_FS.verify(statement, file, proof)).isTrue();
    }
    return true;
  }

  private static byte[][] zeros(Circuit circuit) {
    return circuit.inputWidths().stream()
        .map(bits -> new byte[BitStrings.size(bits)])
        .toArray(byte[][]::new);
  }
}
