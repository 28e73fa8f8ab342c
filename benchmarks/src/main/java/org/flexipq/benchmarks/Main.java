package org.flexipq.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs JMH, and writes JSON, Markdown and charts.
 *
 * <p>The variable ROUNDS repeats the whole run. Unlike more forks, that makes the subjects take
 * turns, so that a machine whose speed drifts favours neither. The variable JDKS is a path of JDK
 * homes, which then take turns too. Each gets a directory of results.
 */
public final class Main {
  /** One set of each scheme beside Bouncy Castle. */
  private static final String QUICK =
      "benchmarks\\.(Crystals|Hybrid|Stateful|SlhDsa|Sphincs|Encryption|NewHope|ProofSignatures\\.Picnic)\\.";

  private Main() {}

  /**
   * Takes the directory for the results; perhaps --quick or --smoke; and JMH's arguments, such as a
   * pattern.
   */
  public static void main(String[] arguments)
      throws CommandLineOptionException, RunnerException, IOException {
    List<String> rest = new ArrayList<>(List.of(arguments));
    Path directory = Path.of(rest.remove(0));
    boolean quick = rest.remove("--quick");
    boolean smoke = rest.remove("--smoke");
    CommandLineOptions given = new CommandLineOptions(rest.toArray(String[]::new));
    if (given.shouldList()) {
      new Runner(given).list();
      return;
    }
    if (given.shouldListWithParams()) {
      new Runner(given).listWithParams(given);
      return;
    }
    if (smoke) {
      report(smoke(given), directory);
      return;
    }
    String jdks = System.getenv().getOrDefault("JDKS", System.getProperty("java.home"));
    Map<Path, List<RunResult>> runs = new LinkedHashMap<>();
    for (int round = Integer.parseInt(System.getenv().getOrDefault("ROUNDS", "1"));
        round > 0;
        round--) {
      for (Path home : Stream.of(jdks.split(File.pathSeparator)).map(Path::of).toList()) {
        Path java = home.resolve("bin/java");
        runs.computeIfAbsent(home, unused -> new ArrayList<>()).addAll(round(given, quick, java));
      }
    }
    for (var jdk : runs.entrySet()) {
      Path place = runs.size() == 1 ? directory : directory.resolve(jdk.getKey().getFileName());
      report(jdk.getValue(), place);
    }
  }

  /** Times the usual subjects, and then {@link MoreSubjects}, unless the user has named any. */
  private static List<RunResult> round(CommandLineOptions given, boolean quick, Path java)
      throws RunnerException, IOException {
    List<RunResult> runs = new ArrayList<>(new Runner(pass(given, quick, java).build()).run());
    if (given.getParameter("subject").hasValue()) {
      return runs;
    }
    for (MoreSubjects more : MoreSubjects.of(java)) {
      if (runs.stream().anyMatch(run -> more.joins(run.getParams().getBenchmark()))) {
        ChainedOptionsBuilder options = pass(given, quick, java).exclude(more.others());
        List<String> flags = new ArrayList<>(given.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(more.flags());
        options.param("subject", more.subject()).jvmArgsPrepend(flags.toArray(String[]::new));
        runs.addAll(new Runner(options.build()).run());
      }
    }
    return runs;
  }

  private static ChainedOptionsBuilder pass(CommandLineOptions given, boolean quick, Path java) {
    ChainedOptionsBuilder options = options(given).addProfiler(GCProfiler.class);
    if (System.getenv("JDKS") != null) {
      options.jvm(java.toString());
    }
    if (quick) {
      oneSetEach(given.getIncludes().isEmpty() ? options.include(QUICK) : options);
    }
    return options;
  }

  private static void report(List<RunResult> runs, Path directory) throws IOException {
    Files.createDirectories(directory);
    ResultFormatFactory.getInstance(
            ResultFormatType.JSON, directory.resolve("results.json").toString())
        .writeOut(runs);
    Results results = new Results(runs);
    String openSsl = LibCrypto.find().map(found -> "OpenSSL " + found.version() + ", ").orElse("");
    String tables = openSsl + results.markdown() + Choice.markdown(results);
    Files.writeString(directory.resolve("results.md"), tables);
    Charts.draw(results, directory);
    System.out.println("\n" + tables + "\nWrote " + directory);
  }

  private static ChainedOptionsBuilder options(CommandLineOptions given) {
    ChainedOptionsBuilder options = new OptionsBuilder().parent(given).shouldFailOnError(true);
    Map.of(
            "registered",
            Choice.algorithms(),
            "jdk",
            Jdk.available(),
            "verifier",
            LmsVerifiers.available(),
            AgeCommands.PROGRAM,
            AgeCommands.available())
        .forEach(
            (name, values) -> {
              if (!given.getParameter(name).hasValue()) {
                options.param(name, values.toArray(String[]::new));
              }
            });
    return options;
  }

  private static void oneSetEach(ChainedOptionsBuilder options) {
    options
        .param("stateful", "XMSS-SHA2_10_256", "LMS-SHA256_M32-H10W4")
        .param(SlhDsa.SET, "SLH-DSA-SHA2-128s")
        .param("code", "McEliece-m11-t50")
        .param("picnic", "Picnic-L1-FS");
  }

  /**
   * Calls each benchmark for a moment in this JVM, with all its subjects, and the first of its
   * other values.
   */
  private static List<RunResult> smoke(CommandLineOptions given)
      throws RunnerException, IOException {
    List<MoreSubjects> peers =
        MoreSubjects.of(Path.of(System.getProperty("java.home"), "bin/java"));
    System.setProperty(Shared.WARM_UP_PROPERTY, "0");
    List<RunResult> runs = new ArrayList<>();
    for (BenchmarkListEntry entry :
        BenchmarkList.defaultList()
            .getAll(
                OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
                List.of())) {
      ChainedOptionsBuilder options =
          options(given)
              .include(Pattern.quote(entry.getUsername()) + "$")
              .verbosity(VerboseMode.SILENT);
      entry
          .getParams()
          .orElse(Map.of())
          .forEach(
              (name, values) -> {
                if (!Set.of(
                        "subject",
                        "operation",
                        "registered",
                        "format",
                        "jdk",
                        "verifier",
                        AgeCommands.PROGRAM)
                    .contains(name)) {
                  options.param(name, name.equals("mebibytes") ? "1" : values[0]);
                }
              });
      List<String> more =
          peers.stream()
              .filter(peer -> peer.flags().isEmpty() && peer.joins(entry.getUsername()))
              .map(MoreSubjects::subject)
              .toList();
      if (!more.isEmpty()) {
        options.param("subject", "BouncyCastle", "FlexiPQ");
        options.param("subject", more.toArray(String[]::new));
      }
      System.out.println(entry.getUsername());
      runs.addAll(
          new Runner(
                  options
                      .forks(0)
                      .warmupIterations(0)
                      .measurementIterations(1)
                      .measurementTime(TimeValue.milliseconds(1))
                      .build())
              .run());
    }
    return runs;
  }
}
