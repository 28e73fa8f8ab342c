package org.flexipq.cli;

import java.security.NoSuchAlgorithmException;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;

/** The verb {@code list}. */
final class ListCommand extends Verb {
  private static final String ROW = "%-18s %-29s %10s %9s  %s%s";

  ListCommand() {
    super(
        "list",
        "Lists the parameter sets, with their labels and sizes. OUTPUT is a signature or a ciphertext.");
  }

  @Override
  int run() throws NoSuchAlgorithmException {
    say(ROW.formatted("ALGORITHM", "SET", "PUBLIC KEY", "OUTPUT", "SECURITY", ""));
    for (String algorithm : Registry.getAlgorithms(Registry.KEY_PAIR_GENERATOR)) {
      String remark = "  (default)";
      for (String name : Registry.getStandardAlgParams(algorithm)) {
        if (Registry.getAlgParamSpec(name) instanceof ParameterSet chosen) {
          ParameterSet set = Registry.getKeyPairGenerator(algorithm).setOfKeys(chosen);
          say(
              ROW.formatted(
                  algorithm,
                  set.name(),
                  set.publicKeySize(),
                  set.outputSize(),
                  set.label(),
                  remark));
        }
        remark = "";
      }
    }
    return DONE;
  }
}
