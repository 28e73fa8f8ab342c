package org.flexipq.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.flexipq.zk.Circuit;
import org.flexipq.zk.ProofSystem;
import org.flexipq.zk.Statement;

/**
 * The verb {@code check-proof}. The level comes from the checker's options alone. If the proof
 * could choose it, a forger would always choose the weakest.
 */
final class CheckProofCommand extends Verb {
  private final ProofOptions options = new ProofOptions(syntax);
  private final Supplier<String> output =
      syntax.required(
          String.class, "--output HEX", "The circuit's output, such as a SHA-256 digest.");
  private final Supplier<Path> proofFile =
      syntax.file("PROOF", "What 'flexipq prove' wrote, or - for standard input.");

  CheckProofCommand() {
    super(
        "Checks that the maker of PROOF knew inputs that give this output.",
        "The options must be those of 'flexipq prove'. None of them is taken from the proof.");
  }

  @Override
  int run() throws Failure {
    ProofSystem system = options.system();
    byte[] context = options.context();
    Circuit circuit = options.readCircuit();
    Statement statement =
        ProofOptions.statement(
            circuit,
            options.publicInputsOf(circuit),
            options.wireOrder().parse(output.get(), circuit.outputWidth(), "--output"));
    // One byte more than any proof has is enough to reject a file that is too long.
    byte[] proof = Inputs.readAtMost(proofFile.get(), system.maxProofSize(statement) + 1);
    if (!system.verify(statement, context, proof)) {
      complain(
          "%s: BAD: it is no proof of this output at level %s, or was made with another choice of --circuit, --public, --low-bit-first, --context or --unruh"
              .formatted(proofFile.get(), options.level()));
      return BAD;
    }
    confirm(proofFile.get() + ": OK");
    return DONE;
  }
}
