package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;

/** The verb {@code prove}. */
final class ProveCommand extends Verb {
  /** Reading so many bytes past the secret's end shows whether a CRLF is all that follows it. */
  private static final int READ_AHEAD = 3;

  private final ProofOptions options = new ProofOptions(syntax);
  private final Supplier<Path> secretFile =
      syntax.required(
          Path.class,
          "--secret FILE",
          "The raw bytes of the inputs that are not public, one after the other, or - for standard input.");
  private final Supplier<Path> proofFile =
      syntax.required(
          Path.class,
          "-o --output PROOF",
          "The new proof, or - for standard output. Nothing is overwritten.");

  ProveCommand() {
    super(
        "Proves that you know a circuit's secret inputs, without showing them.",
        "It prints the circuit's output, which the checker needs with the proof.");
  }

  @Override
  int run() throws Failure {
    ProofSystem system = options.system();
    byte[] context = options.context();
    Circuit circuit = options.readCircuit();
    Map<Integer, byte[]> publicInputs = options.publicInputsOf(circuit);
    SortedMap<Integer, byte[]> secrets = new TreeMap<>();
    byte[] output;
    try (Output draft = outputFiles.output(proofFile.get(), AtomicFile.Access.ALL)) {
      readSecrets(circuit.inputWidths(), publicInputs.keySet(), secrets);
      SortedMap<Integer, byte[]> inputs = new TreeMap<>(publicInputs);
      inputs.putAll(secrets);
      output = circuit.evaluate(inputs.values().toArray(byte[][]::new));
      Statement statement = ProofOptions.statement(circuit, publicInputs, output);
      draft.write(
          system.prove(
              statement, context, new SecureRandom(), secrets.values().toArray(byte[][]::new)));
      draft.publish();
    } finally {
      secrets.values().forEach(Secret::wipe);
    }
    String result = "output: " + options.wireOrder().format(output);
    if (StandardOutput.isNamed(proofFile.get())) {
      complain(result);
      return DONE;
    }
    confirmWritten(proofFile.get());
    say(result);
    return printed();
  }

  /** Cuts the secret's file into the inputs that are not public, and adds them to the secrets. */
  private void readSecrets(
      List<Integer> widths, Set<Integer> publicInputs, Map<Integer, byte[]> secrets)
      throws Failure {
    int[] numbers =
        IntStream.range(0, widths.size()).filter(input -> !publicInputs.contains(input)).toArray();
    int size = IntStream.of(numbers).map(input -> WireOrder.bytesFor(widths.get(input))).sum();
    byte[] content = new byte[size + READ_AHEAD];
    try (InputStream in = Inputs.open(secretFile.get(), Progress.NONE)) {
      requireSize(content, in.readNBytes(content, 0, content.length), size, numbers.length);
      ByteBuffer rest = ByteBuffer.wrap(content);
      for (int input : numbers) {
        int bits = widths.get(input);
        byte[] value = Bytes.take(rest, WireOrder.bytesFor(bits));
        try {
          secrets.put(input, options.wireOrder().toWires(value, bits, "secret input " + input));
        } finally {
          Secret.wipe(value);
        }
      }
    } catch (IOException e) {
      throw Failure.reading(secretFile.get(), e);
    } finally {
      Secret.wipe(content);
    }
  }

  /** A line break may be part of a secret, so it is never dropped. The message points to it. */
  private static void requireSize(byte[] content, int length, int size, int inputCount)
      throws Failure {
    if (length == size) {
      return;
    }
    boolean isWhole = length < size + READ_AHEAD;
    boolean hasLineBreak = isWhole && length > size && content[length - 1] == '\n';
    throw new Failure(
        "the circuit's %s %d raw bytes, and the file of --secret has %s%s"
            .formatted(
                inputCount == 1 ? "secret input needs" : inputCount + " secret inputs need",
                size,
                isWhole ? length : "more",
                hasLineBreak ? ". It ends with a line break, which counts" : ""));
  }
}
