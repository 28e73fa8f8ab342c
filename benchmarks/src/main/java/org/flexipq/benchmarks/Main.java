package org.flexipq.benchmarks;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Runs JMH, with any of its options, and prints each result's ratio to its baseline.
 *
 * <p>The variable ROUNDS repeats the whole run. Unlike more forks, that makes the subjects take
 * turns, so that a machine whose speed drifts favours neither.
 */
public final class Main {
  private static final String SUBJECT = "subject";

  private record Row(String task, String subject) {}

  private Main() {}

  /** Takes JMH's arguments, such as a pattern of benchmark names. */
  public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
    var options =
        new OptionsBuilder()
            .parent(new CommandLineOptions(arguments))
            .shouldFailOnError(true)
            .build();
    Map<Row, DoubleSummaryStatistics> times = new LinkedHashMap<>();
    for (int round = Integer.parseInt(System.getenv().getOrDefault("ROUNDS", "1"));
        round > 0;
        round--) {
      for (RunResult run : new Runner(options).run()) {
        Row row = new Row(task(run.getParams()), run.getParams().getParam(SUBJECT));
        times
            .computeIfAbsent(row, first -> new DoubleSummaryStatistics())
            .accept(run.getPrimaryResult().getScore());
      }
    }

    System.out.printf("%nJDK %s%n%n", Runtime.version());
    System.out.println(
        "| benchmark | subject | mean | over the rounds | times as fast as the first |");
    System.out.println("|---|---|---|---|---|");
    Map<String, Double> baselines = new HashMap<>();
    times.forEach(
        (row, time) ->
            System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.3f | %.3f to %.3f | %.2f |%n",
                row.task,
                row.subject,
                time.getAverage(),
                time.getMin(),
                time.getMax(),
                baselines.computeIfAbsent(row.task, first -> time.getAverage())
                    / time.getAverage()));
  }

  private static String task(BenchmarkParams params) {
    String method = params.getBenchmark().substring(Main.class.getPackageName().length() + 1);
    Stream<String> values =
        params.getParamsKeys().stream().filter(key -> !key.equals(SUBJECT)).map(params::getParam);
    return Stream.concat(Stream.of(method), values).collect(Collectors.joining(" "));
  }
}
