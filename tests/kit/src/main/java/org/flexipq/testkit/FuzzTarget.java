package org.flexipq.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.Jazzer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Parsers for Jazzer to feed. An input's first byte picks the parser, and anything that it throws
 * is a fault.
 *
 * <p>Every build runs the seeds, and the inputs that once showed a fault, which are kept in {@code
 * src/test/resources/fuzz/CLASS}. {@code -Dflexipq.fuzz=SECONDS} also fuzzes.
 */
public abstract class FuzzTarget {
  private static final String HEAP = "-Xmx128m";
  private static final int MOST_SECONDS_FOR_ONE_INPUT = 40;

  /** Probes would slow these, and they have no branches to find. */
  private static final List<String> ARITHMETIC =
      List.of(
          "org.flexipq.core.hash.**",
          "org.flexipq.core.math.**",
          "org.flexipq.crystals.mldsa.MatrixLanes",
          "org.flexipq.crystals.mldsa.NttLanes",
          "org.flexipq.crystals.mldsa.RoundingLanes",
          "org.flexipq.crystals.mldsa.Sampling",
          "org.flexipq.crystals.mlkem.FieldLanes",
          "org.flexipq.crystals.mlkem.MatrixLanes",
          "org.flexipq.crystals.mlkem.NttLanes",
          "org.flexipq.crystals.mlkem.Sampling",
          "org.flexipq.crystals.ring.**",
          "org.flexipq.hashsig.sphincs.GridLanes",
          "org.flexipq.lattice.ntru.RowLanes",
          "org.flexipq.mceliece.SlicedVector",
          "org.flexipq.zk.code.ShuffleLanes");

  /** Reads an input, and catches the exception that its documentation allows. */
  public interface Parser {
    /** Tells whether the input is sound. */
    boolean accepts(byte[] input) throws Exception;
  }

  /** A parser, with inputs that it accepts. */
  public record Subject(Parser parser, List<byte[]> seeds) {}

  /** For subclasses, each of which fuzzes one kind of input. */
  protected FuzzTarget() {}

  /** Returns the same parsers in each process. */
  protected abstract List<Subject> subjects() throws Exception;

  @Test
  final void seedsPassAndKeptInputsDoNoHarm() throws Exception {
    List<Subject> subjects = subjects();
    for (Subject subject : subjects) {
      assertThat(subject.seeds).isNotEmpty();
      for (byte[] seed : subject.seeds) {
        assertThat(subject.parser.accepts(seed))
            .as("parser %d", subjects.indexOf(subject))
            .isTrue();
      }
    }
    Path kept = Path.of("src/test/resources/fuzz", getClass().getSimpleName());
    try (Stream<Path> files = Files.isDirectory(kept) ? Files.list(kept) : Stream.empty()) {
      for (Path file : files.toList()) {
        byte[] input = Files.readAllBytes(file);
        for (int place = 0; place < subjects.size(); place++) {
          input[0] = (byte) place; // Its own parser may have moved.
          feed(subjects, input);
        }
      }
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "flexipq.fuzz", matches = "[1-9][0-9]*")
  final void jazzerFindsNoFault() throws Exception {
    Path directory = Path.of("target/fuzz", getClass().getSimpleName());
    Path corpus = Files.createDirectories(directory.resolve("corpus"));
    int place = 0;
    for (Subject subject : subjects()) {
      for (byte[] seed : subject.seeds) {
        Files.write(
            corpus.resolve(place + "-" + Arrays.hashCode(seed)),
            ByteBuffer.allocate(1 + seed.length).put((byte) place).put(seed).array());
      }
      place++;
    }
    Path log = directory.resolve("log");

    Process jazzer =
        Program.java(
                List.of(
                    HEAP,
                    "-Dflexipq.state=memory",
                    "-Dflexipq.threads=1",
                    "-Dflexipq.vectors=" + System.getProperty("flexipq.vectors", "")),
                Jazzer.class,
                "--target_class=" + Entry.class.getName(),
                "--target_args=" + getClass().getName(),
                "--instrumentation_includes=org.flexipq.**",
                "--instrumentation_excludes=" + String.join(java.io.File.pathSeparator, ARITHMETIC),
                "--reproducer_path=" + directory,
                "-artifact_prefix=" + directory + "/",
                "-timeout=" + MOST_SECONDS_FOR_ONE_INPUT,
                "-max_total_time=" + Integer.getInteger("flexipq.fuzz"),
                corpus.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();

    assertThat(jazzer.waitFor()).as("the status of Jazzer, which wrote %s", log).isZero();
  }

  private static void feed(List<Subject> subjects, byte[] input) throws Exception {
    if (input.length > 0) {
      Subject subject = subjects.get(Byte.toUnsignedInt(input[0]) % subjects.size());
      subject.parser.accepts(Arrays.copyOfRange(input, 1, input.length));
    }
  }

  /** What Jazzer calls, in its own process. */
  public static final class Entry {
    private static List<Subject> subjects = List.of();

    private Entry() {}

    /** Takes the name of the target's class. */
    public static void fuzzerInitialize(String[] arguments) throws Exception {
      var constructor = Class.forName(arguments[0]).getDeclaredConstructor();
      constructor.setAccessible(true);
      subjects = ((FuzzTarget) constructor.newInstance()).subjects();
    }

    /** Takes one input. */
    public static void fuzzerTestOneInput(byte[] input) throws Exception {
      feed(subjects, input);
    }
  }
}
