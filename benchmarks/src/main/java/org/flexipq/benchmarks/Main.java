package org.flexipq.benchmarks;

import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH, with any of its options, and prints each result's ratio to its baseline. */
public final class Main {
  private static final String SUBJECT = "subject";

  private Main() {}

  /** Takes JMH's arguments, such as a pattern of benchmark names. */
  public static void main(String[] arguments) throws CommandLineOptionException, RunnerException {
    var options = new OptionsBuilder().parent(new CommandLineOptions(arguments));
    Collection<RunResult> results = new Runner(options.shouldFailOnError(true).build()).run();

    System.out.printf("%nJDK %s%n%n", Runtime.version());
    System.out.println("| benchmark | subject | mean | best | ratio of means | of bests |");
    System.out.println("|---|---|---|---|---|---|");
    Map<String, Result<?>> baselines = new HashMap<>();
    for (RunResult run : results) {
      Result<?> result = run.getPrimaryResult();
      String task = task(run.getParams());
      Result<?> baseline = baselines.computeIfAbsent(task, first -> result);
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.3f +- %.3f %s | %.3f | %.2f | %.2f |%n",
          task,
          run.getParams().getParam(SUBJECT),
          result.getScore(),
          result.getScoreError(),
          result.getScoreUnit(),
          result.getStatistics().getMin(),
          baseline.getScore() / result.getScore(),
          baseline.getStatistics().getMin() / result.getStatistics().getMin());
    }
  }

  private static String task(BenchmarkParams params) {
    String method = params.getBenchmark().substring(Main.class.getPackageName().length() + 1);
    Stream<String> values =
        params.getParamsKeys().stream().filter(key -> !key.equals(SUBJECT)).map(params::getParam);
    return Stream.concat(Stream.of(method), values).collect(Collectors.joining(" "));
  }
}
