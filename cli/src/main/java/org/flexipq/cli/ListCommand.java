package org.flexipq.cli;

import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;

/** The verb {@code list}. */
final class ListCommand extends Verb {
  private static final String ROW = "%-18s %-32s %10s %9s  %s%s";

  private final Supplier<Boolean> json = Json.flag(syntax);

  private record Row(String algorithm, ParameterSet set, boolean isDefault) {
    String text() {
      return ROW.formatted(
          algorithm,
          set.name(),
          set.publicKeySize(),
          set.outputSize(),
          set.label(),
          isDefault ? "  (default)" : "");
    }

    Map<String, Object> fields() {
      Map<String, Object> fields = Json.of(algorithm, set);
      fields.put("default", isDefault);
      return fields;
    }
  }

  ListCommand() {
    super(
        "list",
        "Lists the parameter sets, with their labels and sizes. OUTPUT is a signature or a ciphertext.");
  }

  @Override
  int run() throws Failure, NoSuchAlgorithmException {
    List<Row> rows = new ArrayList<>();
    for (String algorithm : Registry.getAlgorithms(Registry.KEY_PAIR_GENERATOR)) {
      List<String> names = Registry.getStandardAlgParams(algorithm);
      for (String name : names) {
        if (Registry.getAlgParamSpec(name) instanceof ParameterSet chosen) {
          ParameterSet set = Registry.getKeyPairGenerator(algorithm).setOfKeys(chosen);
          rows.add(new Row(algorithm, set, name.equals(names.get(0))));
        }
      }
    }
    if (json.get()) {
      Json.lines(rows.stream().map(Row::fields).toList()).forEach(this::say);
    } else {
      say(ROW.formatted("ALGORITHM", "SET", "PUBLIC KEY", "OUTPUT", "SECURITY", ""));
      rows.forEach(row -> say(row.text()));
    }
    return printed();
  }
}
