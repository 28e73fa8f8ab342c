package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.flexipq.api.Progress;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;

/** The options that {@code prove} and {@code check-proof} share. Both must be given the same. */
final class ProofOptions {
  private static final String SHA256_PREFIX = "sha256:";
  private static final Pattern PUBLIC_INPUT = Pattern.compile("(?s)(\\d{1,9})=(.*)");

  /** NIST's level 3, which the default sets of ML-DSA, ML-KEM and Picnic have too. */
  private static final String DEFAULT_LEVEL = "3";

  private static final List<String> LEVELS = List.of("1", "3", "5");

  private final Supplier<Object> circuit;
  private final Supplier<List<String>> publicInputs;
  private final Supplier<Boolean> lowBitFirst;
  private final Supplier<Optional<String>> context;
  private final Supplier<Optional<String>> level;
  private final Supplier<Boolean> unruh;

  ProofOptions(Syntax syntax) {
    circuit =
        syntax.fileUnless(
            word -> word.regionMatches(true, 0, SHA256_PREFIX, 0, SHA256_PREFIX.length()),
            "--circuit FILE|sha256:BYTES",
            "A circuit in either Bristol format, or SHA-256 of a secret of so many bytes.");
    publicInputs =
        syntax.anyWords(
            "--public N=HEX",
            "Makes the circuit's input N public, with this value. Inputs count from 0. Repeat it for several.");
    lowBitFirst =
        syntax.flag(
            "--low-bit-first",
            "Reads each value as a big-endian number, whose lowest bit is on the first wire. Most Bristol Fashion files need this.");
    context =
        syntax.optional(
            String.class,
            "--context TEXT",
            "What the proof is for. Without it, anyone who sees the proof can present it elsewhere.");
    level =
        syntax.optionalChoice(
            LEVELS,
            "--level LEVEL",
            "1, 3 or 5, for 128, 192 or 256 bits of security. The default is 3.");
    unruh = syntax.flag("--unruh", "Uses Unruh's transform, and not that of Fiat and Shamir.");
  }

  ProofSystem system() throws Failure {
    if (!LEVELS.contains(level())) {
      throw new Failure("--level is 1, 3 or 5");
    }
    return ProofSystem.valueOf("L" + level() + (unruh.get() ? "_UR" : "_FS"));
  }

  String level() {
    return level.get().orElse(DEFAULT_LEVEL);
  }

  byte[] context() throws Failure {
    return LocaleText.require("--context", context.get().orElse("")).getBytes(UTF_8);
  }

  WireOrder wireOrder() {
    return lowBitFirst.get() ? WireOrder.LOW_BIT_FIRST : WireOrder.HIGH_BIT_FIRST;
  }

  Circuit readCircuit() throws Failure {
    if (!(circuit.get() instanceof Path file)) {
      return sha256(circuit.get().toString().substring(SHA256_PREFIX.length()));
    }
    try (InputStream in = Inputs.open(file, Progress.NONE)) {
      return Circuit.read(in);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }

  /** Returns the wires' values of each public input, by the input's number. */
  SortedMap<Integer, byte[]> publicInputsOf(Circuit circuit) throws Failure {
    List<Integer> widths = circuit.inputWidths();
    SortedMap<Integer, byte[]> values = new TreeMap<>();
    for (String argument : publicInputs.get()) {
      Matcher parts = PUBLIC_INPUT.matcher(argument);
      if (!parts.matches()) {
        throw new Failure("--public needs an input's number and its value in hex, as in 1=00ff");
      }
      int input = Integer.parseInt(parts.group(1));
      if (input >= widths.size()) {
        throw new Failure(
            "the circuit has no input %d: its last is input %d"
                .formatted(input, widths.size() - 1));
      }
      byte[] wires = wireOrder().parse(parts.group(2), widths.get(input), "--public " + input);
      if (values.put(input, wires) != null) {
        throw new Failure("--public " + input + " is given twice");
      }
    }
    if (IntStream.range(0, widths.size())
        .allMatch(input -> values.containsKey(input) || widths.get(input) == 0)) {
      throw new Failure("every input of the circuit is public, so there is nothing to prove");
    }
    return values;
  }

  static Statement statement(Circuit circuit, Map<Integer, byte[]> publicInputs, byte[] output) {
    Statement statement = new Statement(circuit, output);
    for (Map.Entry<Integer, byte[]> input : publicInputs.entrySet()) {
      statement = statement.withPublicInput(input.getKey(), input.getValue());
    }
    return statement;
  }

  private Circuit sha256(String bytes) throws Failure {
    if (lowBitFirst.get()) {
      throw new Failure("--low-bit-first is for a circuit's file, and sha256:BYTES takes bytes");
    }
    if (!bytes.matches("\\d{1,9}")) {
      throw new Failure("--circuit sha256:BYTES needs the secret's length, as in sha256:32");
    }
    try {
      return Circuit.sha256(Integer.parseInt(bytes));
    } catch (IllegalArgumentException e) {
      throw new Failure("cannot use --circuit sha256:" + bytes + ": " + e.getMessage(), e);
    }
  }
}
