package org.flexipq.zk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.RawKey;
import org.flexipq.core.math.BitOrder;
import org.flexipq.testkit.Samples;
import org.flexipq.zk.CircuitBuilder.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProofTest {
  private static final byte[] MESSAGE = {1, 2, 3};

  static IntStream seeds() {
    return IntStream.range(0, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void trueStatementOnARandomCircuitVerifiesAndNoChangeDoes(int seed) {
    Random random = new Random(seed);
    ProofSystem system = ProofSystem.values()[seed % 6];
    Circuit circuit = randomCircuit(seed, false);
    byte[][] inputs =
        circuit.inputWidths().stream()
            .map(bits -> BitStrings.truncate(Samples.bytes(BitStrings.size(bits), bits), bits))
            .toArray(byte[][]::new);
    byte[] output = circuit.evaluate(inputs);
    Statement statement = new Statement(circuit, output).withPublicInput(1, inputs[1]);

    byte[] proof = system.prove(statement, MESSAGE, Samples.random(seed), inputs[0], inputs[2]);

    assertThat(system.verify(statement, MESSAGE, proof)).isTrue();
    assertThat(system.verify(statement, new byte[3], proof)).isFalse();
    assertThat(ProofSystem.values()[seed % 6 ^ 1].verify(statement, MESSAGE, proof)).isFalse();
    for (Statement other :
        List.of(
            new Statement(circuit, topFlipped(output)).withPublicInput(1, inputs[1]),
            new Statement(randomCircuit(seed, true), output).withPublicInput(1, inputs[1]),
            statement.withPublicInput(1, topFlipped(inputs[1])),
            new Statement(circuit, output))) {
      assertThat(system.verify(other, MESSAGE, proof)).isFalse();
    }
    for (byte[] other :
        List.of(
            Samples.flipped(proof, random.nextInt(proof.length)),
            Samples.flipped(proof, random.nextInt(150)),
            Samples.resized(proof, 1))) {
      assertThat(system.verify(statement, MESSAGE, other)).isFalse();
    }
    assertThatThrownBy(
            () ->
                system.prove(
                    statement, MESSAGE, Samples.random(1), topFlipped(inputs[0]), inputs[2]))
        .hasMessageContaining("do not give");
  }

  /** A prover who does not check its output gets as far as a proof, which fails. */
  @Test
  void wrongWitnessGivesNoProof() {
    Computation cipher = LowMc.of(128, 10, 20);
    byte[] key = new byte[16];
    Claim honest = Claim.general(ProofSystem.L1_FS, cipher, key, cipher.apply(key, key));
    byte[] wrong = topFlipped(key);
    Claim pretended =
        new Claim(
            ProofSystem.L1_FS, false, cipher, key, cipher.apply(wrong, key), honest.binding());

    assertThat(honest.verify(MESSAGE, pretended.prove(wrong, MESSAGE, Samples.random(1))))
        .isFalse();
  }

  @Test
  void noPaddingBitOfAProofIsFree() {
    CircuitBuilder gates = new CircuitBuilder();
    List<Wire> x = gates.input(2);
    Statement statement =
        new Statement(gates.build(List.of(gates.and(x.get(0), x.get(1)))), new byte[1]);
    byte[] proof = ProofSystem.L1_FS.prove(statement, MESSAGE, Samples.random(1), new byte[1]);
    Claim claim = statement.claim(ProofSystem.L1_FS);
    int head = claim.headSize();
    int last =
        IntStream.range(0, 9)
            .filter(t -> BitOrder.MSB_FIRST.unpack(proof, 0, 9, 2)[t] != 0)
            .findFirst()
            .orElseThrow();

    for (int position :
        new int[] {head - 33, head + 32, head + last * claim.responseSize(0) + 65}) {
      assertThat(ParsedProof.of(claim, Samples.flipped(proof, position))).isEmpty();
    }
  }

  /**
   * Tables 2 and 3 of the paper, with a salt and commitments of 64 bytes. Two challenges in three
   * send an input.
   */
  @ParameterizedTest
  @CsvSource({
    "LowMC-256-256-1-243, 105846, 164830",
    "LowMC-256-256-60-9, 154464, 262066",
    "SHA256, 1350350, 2649166",
    "AES128, 433178, 821830"
  })
  void papersSetsSignWithinItsSizes(String function, int fs, int ur) throws Exception {
    for (String transform : List.of("-FS", "-UR")) {
      KeyPair keys = generate(Registry.getAlgParamSpec("ZKB++-" + function + transform));
      RawKey key = (RawKey) keys.getPublic();
      Claim claim = ((FunctionSet) key.parameterSet()).claim(key.raw());
      int mean = claim.headSize() + 146 * claim.responseSize(0) + 292 * claim.responseSize(1);
      int papers = transform.equals("-FS") ? fs : ur;

      assertThat(mean).isBetween(function.startsWith("LowMC") ? papers : papers * 9 / 10, papers);
      assertThat(signedAndVerified(keys).length)
          .isCloseTo(mean, org.assertj.core.data.Offset.offset(1500));
    }
  }

  /** Signatures hash the gates, so these never change. */
  @Test
  void ownCircuitsKeepTheirGates() {
    assertThat(Stream.of(Circuit.sha256(32), Circuit.aes128()))
        .map(
            circuit ->
                HexFormat.of()
                    .formatHex(
                        new GateComputation(circuit, input -> true).identity(ProofSystem.L1_FS),
                        0,
                        16))
        .containsExactly("5ea7c453c96e87625c2507d2a0e9b7e7", "d22f0d2bd0d37c2a3c45cf050eec4a16");
  }

  @Test
  void namedInputStaysOutOfThePublicKey() throws Exception {
    CircuitBuilder gates = new CircuitBuilder();
    List<Wire> plaintext = gates.input(64);
    List<Wire> key = gates.input(128);
    Circuit cipher = gates.build(List.of(gates.and(plaintext.get(0), key.get(0))));
    SecurityLabel label = new SecurityLabel(0, SecurityLabel.Status.LEGACY);
    byte[] secret = Samples.bytes(16, 1);
    byte[] known = Samples.bytes(8, 2);
    KeyPairGenerator generator = Registry.getKeyPairGenerator("ZKB++");
    generator.initialize(
        OneWayFunction.register("key-last", cipher, 1, ProofSystem.L1_FS, label),
        Samples.replaying(secret, known));

    KeyPair keys = generator.genKeyPair();

    assertThat(signedAndVerified(keys)).isNotEmpty();
    assertThat(HexFormat.of().formatHex(keys.getPublic().getEncoded()))
        .endsWith(HexFormat.of().formatHex(known))
        .doesNotContain(HexFormat.of().formatHex(secret));
    assertThatThrownBy(
            () -> OneWayFunction.register("key-last", cipher, 0, ProofSystem.L1_FS, label))
        .hasMessageContaining("taken");
    assertThatThrownBy(() -> OneWayFunction.register("none", cipher, 2, ProofSystem.L1_FS, label))
        .hasMessageContaining("no input 2");
  }

  @Test
  @SuppressWarnings("deprecation")
  void usersCircuitSignsAndItsKeysDecode() throws Exception {
    SecurityLabel label = new SecurityLabel(0, SecurityLabel.Status.LEGACY);
    KeyPair keys =
        generate(OneWayFunction.register("toy", randomCircuit(1, false), ProofSystem.L1_FS, label));

    assertThat(signedAndVerified(keys)).isNotEmpty();
    assertThat(KeyFiles.decode(keys.getPrivate().getEncoded())).isEqualTo(keys.getPrivate());
    assertThat(OneWayFunction.register("toy", randomCircuit(1, false), 0, ProofSystem.L1_FS, label))
        .isSameAs(Registry.getAlgParamSpec("toy"));
    assertThatThrownBy(
            () -> OneWayFunction.register("TOY", randomCircuit(1, true), ProofSystem.L1_FS, label))
        .hasMessageContaining("taken");
  }

  private static KeyPair generate(AlgorithmParameterSpec set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("ZKB++");
    generator.initialize(set, Samples.random(1));
    return generator.genKeyPair();
  }

  private static byte[] signedAndVerified(KeyPair keys) throws GeneralSecurityException {
    Signature engine = Registry.getSignature("ZKB++");
    engine.initSign(keys.getPrivate(), Samples.random(1));
    byte[] signature = engine.sign(MESSAGE);
    engine.initVerify(keys.getPublic());
    assertThat(engine.verify(MESSAGE, signature)).isTrue();
    return signature;
  }

  /** Its output includes its first input bit. The twin has one more gate, which nothing reads. */
  private static Circuit randomCircuit(int seed, boolean twin) {
    Random random = new Random(seed * 1000L);
    CircuitBuilder gates = new CircuitBuilder();
    List<Wire> wires = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      wires.addAll(gates.input(1 + random.nextInt(seed % 5 == 4 ? 3000 : 40)));
    }
    wires.addAll(List.of(gates.constant(true), gates.constant(false)));
    for (int i = seed % 4 == 0 ? seed / 4 : random.nextInt(15_000); i > 0; i--) {
      Wire a = wires.get(random.nextInt(wires.size()));
      Wire b = wires.get(random.nextInt(wires.size()));
      wires.add(i % 7 == 0 ? gates.not(a) : i % 2 == 0 ? gates.and(a, b) : gates.xor(a, b));
    }
    if (twin) {
      gates.not(wires.get(0));
    }
    List<Wire> output =
        new ArrayList<>(
            wires.subList(Math.max(0, wires.size() - 1 - random.nextInt(99)), wires.size()));
    output.add(wires.get(0));
    return gates.build(output);
  }

  private static byte[] topFlipped(byte[] bytes) {
    byte[] copy = bytes.clone();
    BitStrings.add(copy, 0, 1);
    return copy;
  }
}
