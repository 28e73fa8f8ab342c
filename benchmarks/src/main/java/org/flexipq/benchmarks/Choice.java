package org.flexipq.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.Scheme;

/** An algorithm's default set, with its times from {@link Overview}, in milliseconds. */
record Choice(ParameterSet set, List<Double> times) {
  /** Returns the schemes, without the pre-hash families, whose times are those of the pure ones. */
  static List<String> algorithms() {
    return Scheme.all().stream()
        .map(Scheme::name)
        .filter(name -> !name.startsWith("HASH-"))
        .toList();
  }

  static List<Choice> all(Results results) {
    List<Choice> choices = new ArrayList<>();
    for (String algorithm : algorithms()) {
      List<Double> times =
          results.rows().stream()
              .filter(
                  row ->
                      row.task().startsWith("Overview.Defaults ")
                          && row.task().endsWith(" " + algorithm))
              .map(row -> row.time() / 1000)
              .toList();
      if (times.size() == 3) {
        choices.add(new Choice(Operations.defaultSet(algorithm), times));
      }
    }
    return choices;
  }

  static String markdown(Results results) {
    String rows = all(results).stream().map(Choice::row).collect(Collectors.joining());
    return rows.isEmpty()
        ? ""
        : "\n| default set | label | public key | signature or ciphertext, at most | generate, ms | sign or encrypt | verify or decrypt |\n|---|---|---|---|---|---|---|\n"
            + rows;
  }

  private String row() {
    return String.format(
        Locale.ROOT,
        "| `%s` | %s, %d | %,d | %,d | %.3g | %.3g | %.3g |\n",
        set.name(),
        set.label().status().name().toLowerCase(Locale.ROOT),
        set.label().bits(),
        set.publicKeySize(),
        set.outputSize(),
        times.get(0),
        times.get(1),
        times.get(2));
  }
}
