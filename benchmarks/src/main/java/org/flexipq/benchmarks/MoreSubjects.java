package org.flexipq.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.JdkProviders;

/**
 * The subjects that a benchmark cannot list itself, because they depend on what is installed or
 * need a flag. Each gets a pass of its own, after the usual subjects and in the same round.
 *
 * @param subject the value of the parameter {@code subject}
 * @param benchmarks the classes that can time it, as alternatives of a pattern
 * @param flags the JVM's further options
 */
record MoreSubjects(String subject, String benchmarks, List<String> flags) {
  static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

  /** Lists the subjects that the JVM of this program offers. */
  static List<MoreSubjects> of(Path java) throws IOException {
    List<MoreSubjects> all = new ArrayList<>();
    // The property skips the wait for a warm process, which could outlast JMH's warm-up.
    List<String> vectorApi = List.of(VECTOR_API, "-Dflexipq.vectorApi=true");
    all.add(new MoreSubjects("FlexiPQ", "Crystals|SlhDsa|Stateful", vectorApi));
    String classes = System.getProperty("java.class.path");
    Process probe =
        new ProcessBuilder(java.toString(), "-cp", classes, MoreSubjects.class.getName()).start();
    if (Boolean.parseBoolean(new String(probe.getInputStream().readAllBytes(), UTF_8))) {
      all.add(new MoreSubjects("JDK", "Crystals", List.of()));
    }
    if (LibCrypto.find().isPresent()) {
      all.add(new MoreSubjects("OpenSSL", "Crystals|SlhDsa", List.of()));
    }
    return all;
  }

  /** Prints whether this JDK has its own ML-KEM, which came together with its ML-DSA. */
  public static void main(String[] arguments) {
    System.out.print(JdkProviders.withKeysOf("ML-KEM").isPresent());
  }

  /** Tells whether a benchmark, given by its full name, can time this subject. */
  boolean joins(String benchmark) {
    return benchmark.matches(prefix() + ".*");
  }

  /** Returns a pattern for all other benchmarks. */
  String others() {
    return "^(?!" + prefix() + ")";
  }

  private String prefix() {
    return "org\\.flexipq\\.benchmarks\\.(" + benchmarks + ")\\.";
  }
}
