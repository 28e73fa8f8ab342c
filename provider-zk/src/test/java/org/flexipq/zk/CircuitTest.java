package org.flexipq.zk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CircuitTest {
  /** Gives a AND b, NOT a, 1 and b, with every kind of gate. */
  static final String FASHION =
      "5 8\n2 1 1\n2 1 3\n\n4 2 0 0 1 0 2 3 MAND\n1 1 2 4 EQW\n1 1 3 5 INV\n1 1 1 6 EQ\n2 1 1 2 7 XOR\n";

  @Test
  void bristolFilesGiveTheirKnownOutputsAndProofs() throws Exception {
    List<Vector> proofs = Vector.read("circuits/proofs.txt");
    for (Vector io : Vector.read("circuits/io.txt")) {
      Circuit circuit = read(Vector.contents("circuits/" + io.text("file")));
      byte[][] inputs = new byte[circuit.inputWidths().size()][];
      Arrays.setAll(inputs, i -> io.bytes("input" + i));
      assertThat(circuit.andGates()).isEqualTo(io.integer("and_gates"));
      assertThat(circuit.evaluate(inputs)).as("%s", io).isEqualTo(io.bytes("output"));

      for (Vector vector : proofs) {
        if (vector.text("file").equals(io.text("file"))) {
          assertReproduced(vector, new Statement(circuit, io.bytes("output")), inputs);
        }
      }
    }
  }

  @Test
  void fileAsPeopleSaveItLoadsAlike() throws Exception {
    Circuit clean = read(FASHION);
    byte[] identity = new GateComputation(clean, input -> true).identity(ProofSystem.L1_FS);

    assertThat(clean.evaluate(new byte[] {-128}, new byte[] {-128})).containsExactly(0b1010_0000);
    for (String text :
        List.of(
            FASHION.replace("\n", "\r\n"),
            FASHION.replace("\n", "\r"),
            "\uFEFF\n" + FASHION.replace("\n", " \n\n"),
            FASHION.replace(" ", " \t ").strip(),
            FASHION.toLowerCase(Locale.ROOT))) {
      assertThat(new GateComputation(read(text), input -> true).identity(ProofSystem.L1_FS))
          .isEqualTo(identity);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 7 XOR   | 2 8 XOR       | line 9: the wire 8 is not from 0 to 7
          1 1 2 4   | 1 1 7 4       | line 6: wire 7 is read before it is written
          3 5 INV   | 3 4 INV       | line 7: wire 4 is written twice
          3 5 INV   | 3 1 INV       | line 7: wire 1 is written twice
          XOR       | NAND          | line 9: the gate NAND is not known
          1 1 3 5   | 2 1 3 3 5     | line 7: the gate INV has the wrong number of wires
          1 6 EQ    | 2 6 EQ        | line 8: the constant 2 is not from 0 to 1
          5 8       | 99999999999 8 | line 1: the number of gates 99999999999 is not from 0 to 16777216
          5 8       | 5 16000000    | line 1: most of its wires are never written
          5 8       | 5 9           | line 1: output wire 8 is never written
          5 8       | 6 8           | line 9: the file ends after 5 of 6 gates
          5 8       | 4 8           | line 9: there are more gates than the 4 announced
          5 8       | a title here  | line 1: it is not the numbers of gates and wires
          2 1 3     | 1 9           | line 3: the inputs or the outputs have 9 wires, not from 1 to 8
          """)
  void faultIsRefusedWithItsLine(String good, String bad, String message) {
    String text = FASHION.replaceFirst(good, bad);

    assertThatThrownBy(() -> read(text)).isInstanceOf(IOException.class).hasMessage(message);
    assertThatThrownBy(() -> read(text.replace("\n", "\r\n"))).hasMessage(message);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 32, 55, 56, 120})
  void sha256IsTheJdks(int length) throws Exception {
    byte[] message = Samples.bytes(length, 1);
    Circuit circuit = Circuit.sha256(length);

    assertThat(circuit.evaluate(message))
        .isEqualTo(java.security.MessageDigest.getInstance("SHA-256").digest(message));
    assertThat(circuit.andGates()).isLessThanOrEqualTo(23_296 * ((length + 8) / 64 + 1));
  }

  @Test
  void aesIsTheJdks() throws Exception {
    Circuit circuit = Circuit.aes128();
    var aes = javax.crypto.Cipher.getInstance("AES/ECB/NoPadding");
    for (int i = 0; i < 20; i++) {
      byte[] key = Samples.bytes(16, i);
      byte[] block = Samples.bytes(16, ~i);
      aes.init(javax.crypto.Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"));

      assertThat(circuit.evaluate(key, block)).isEqualTo(aes.doFinal(block));
    }
    assertThat(circuit.andGates()).isEqualTo(6400);
  }

  private static void assertReproduced(Vector vector, Statement allSecret, byte[][] inputs)
      throws Exception {
    Statement statement = allSecret;
    List<byte[]> secrets = new ArrayList<>();
    for (int i = 0; i < inputs.length; i++) {
      if (vector.text("secret_inputs").contains("" + i)) {
        secrets.add(inputs[i]);
      } else {
        statement = statement.withPublicInput(i, inputs[i]);
      }
    }
    ProofSystem system =
        ProofSystem.valueOf("L" + vector.text("level") + "_" + vector.text("transform"));
    byte[] proof =
        system.prove(
            statement,
            vector.bytes("message"),
            Samples.replaying(vector.bytes("randomness")),
            secrets.toArray(byte[][]::new));

    assertThat(Registry.getMessageDigest("SHA-256").digest(proof))
        .as("%s", vector)
        .isEqualTo(vector.bytes("proof_sha256"));
    assertThat(system.verify(statement, vector.bytes("message"), proof)).isTrue();
  }

  private static Circuit read(String text) throws IOException {
    return Circuit.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }
}
