package org.flexipq.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;

/**
 * Each subject's time for each task. The time is that of the fastest iteration, as other work on a
 * machine only ever adds to it. Its error is the distance to the median.
 */
final class Results {
  private static final String SUBJECT = "subject";

  /** Times are in microseconds. The allocation is in bytes, or NaN. */
  record Row(String task, String subject, double time, double error, double allocation) {}

  private final List<Row> rows = new ArrayList<>();
  private final String jdk;

  Results(List<RunResult> runs) {
    jdk = runs.isEmpty() ? "" : runs.get(0).getParams().getVmVersion();
    runs.stream()
        .collect(
            Collectors.groupingBy(
                run -> label(run.getParams()), LinkedHashMap::new, Collectors.toList()))
        .forEach((label, rounds) -> rows.add(row(label, rounds)));
  }

  String jdk() {
    return jdk;
  }

  List<Row> rows() {
    return rows;
  }

  /** Returns the first subject of a row's task. */
  Row baseline(Row row) {
    return rows.stream().filter(each -> each.task.equals(row.task)).findFirst().orElseThrow();
  }

  double ratio(Row row) {
    return baseline(row).time / row.time;
  }

  double ratioError(Row row) {
    Row first = baseline(row);
    return first.equals(row)
        ? 0
        : ratio(row) * Math.hypot(first.error / first.time, row.error / row.time);
  }

  String markdown() {
    StringBuilder table = new StringBuilder("JDK " + jdk + "\n\n");
    table.append(
        "| task | subject | µs | times as fast as the first | KiB allocated |\n|---|---|---|---|---|\n");
    for (Row row : rows) {
      table.append(
          String.format(
              Locale.ROOT,
              "| %s | %s | %.2f ± %.2f | %.2f ± %.2f | %.1f |\n",
              row.task,
              row.subject,
              row.time,
              row.error,
              ratio(row),
              ratioError(row),
              row.allocation / 1024));
    }
    return table.toString();
  }

  private static Row row(List<String> label, List<RunResult> rounds) {
    double unit = rounds.get(0).getParams().getTimeUnit().toNanos(1) / 1e3;
    double[] times =
        rounds.stream()
            .flatMap(run -> run.getAggregatedResult().getIterationResults().stream())
            .mapToDouble(iteration -> unit * iteration.getPrimaryResult().getScore())
            .sorted()
            .toArray();
    var allocation = rounds.get(0).getSecondaryResults().get("gc.alloc.rate.norm");
    return new Row(
        label.get(0),
        label.get(1),
        times[0],
        times[times.length / 2] - times[0],
        allocation == null ? Double.NaN : allocation.getScore());
  }

  /** Returns the task and the subject. Where there is no such parameter, each method is one. */
  private static List<String> label(BenchmarkParams params) {
    String name = params.getBenchmark().substring(Results.class.getPackageName().length() + 1);
    int dot = name.lastIndexOf('.');
    boolean hasSubject = params.getParamsKeys().contains(SUBJECT);
    Stream<String> values =
        params.getParamsKeys().stream().filter(key -> !key.equals(SUBJECT)).map(params::getParam);
    String head = hasSubject && !name.endsWith(".run") ? name : name.substring(0, dot);
    String subject = hasSubject ? params.getParam(SUBJECT) : name.substring(dot + 1);
    return List.of(
        Stream.concat(Stream.of(head), values).collect(Collectors.joining(" ")),
        params.getJvmArgs().contains(MoreSubjects.VECTOR_API) ? subject + ", Vector API" : subject);
  }
}
