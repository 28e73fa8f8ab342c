package org.flexipq.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.results.RunResult;

/**
 * OpenSSL's times for the sets of SLH-DSA that a run has measured, from its own command {@code
 * speed}. The variable FLEXIPQ_TEST_OPENSSL names the program, which must be 3.5 or later.
 */
final class OpenSsl {
  private static final String SECONDS = "3";

  private OpenSsl() {}

  /** Returns a table, or nothing if there is no such program or set. */
  static String markdown(List<RunResult> runs) throws IOException {
    String program = System.getenv("FLEXIPQ_TEST_OPENSSL");
    List<String> sets =
        runs.stream()
            .map(run -> run.getParams().getParam(SlhDsa.SET))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (program == null || sets.isEmpty()) {
      return "";
    }
    StringBuilder table = new StringBuilder("\n" + output(program, "version"));
    table.append("\n| set | generate, mean µs | sign | verify |\n|---|---|---|---|\n");
    for (String set : sets) {
      table.append(row(set, output(program, "speed", "-mr", "-elapsed", "-seconds", SECONDS, set)));
    }
    return table.toString();
  }

  /** The line of results is "+F9:NUMBER:" and then the three operations' counts per second. */
  private static String row(String set, String report) throws IOException {
    String[] fields =
        report
            .lines()
            .filter(line -> line.startsWith("+F9:"))
            .findFirst()
            .orElseThrow(() -> new IOException("OpenSSL did not time " + set + ": " + report))
            .split(":", -1);
    StringBuilder row = new StringBuilder("| " + set + " |");
    for (String perSecond : List.of(fields).subList(2, 5)) {
      row.append(String.format(Locale.ROOT, " %.0f |", 1e6 / Double.parseDouble(perSecond)));
    }
    return row + "\n";
  }

  private static String output(String... command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}
