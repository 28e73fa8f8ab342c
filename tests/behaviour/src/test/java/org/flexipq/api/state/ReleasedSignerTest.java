package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Postgres;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A signer of the released commit and one of this build share a store. */
class ReleasedSignerTest {
  @TempDir Path directory;

  /** The released jar, which holds the whole library, and then the class {@link Signer}. */
  private List<Path> classPath;

  @BeforeEach
  void findRelease() {
    String jar = Environment.require("FLEXIPQ_TEST_RELEASED", "run eval \"$(.ci/released)\"");
    classPath = List.of(Path.of(jar), Path.of("target/test-classes").toAbsolutePath());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void releasedProcessesUnderKillNeverShareAnIndexWithThisOne(boolean inDatabase) throws Exception {
    String store = inDatabase ? Postgres.newSchema() : directory.resolve("state").toString();
    StatefulKey key = StatefulScheme.XMSS.large(Counters.at(store).withJournal());
    String path = String.join(File.pathSeparator, classPath.stream().map(Path::toString).toList());
    List<String> arguments =
        List.of("-XX:TieredStopAtLevel=1", "-cp", path, Signer.class.getName(), save(key), store);

    Future<List<Long>> released =
        Rivals.start(
            () -> Rivals.killRepeatedly(1, 2, 150, () -> Program.jdk("java", arguments)),
            thread -> {});
    List<Long> ours = new ArrayList<>();
    while (!released.isDone()) {
      ours.add(StatefulScheme.sign(key));
      Thread.sleep(3); // Without a pause, this warm signer would win every race.
    }

    List<Long> theirs = released.get();
    assertThat(ours.stream().filter(index -> theirs.contains(index + 1)))
        .as("turns that the two took")
        .hasSizeGreaterThan(3);
    assertThat(Stream.concat(ours.stream(), theirs.stream())).doesNotHaveDuplicates();
    Journals.assertOneEntryEach(key, ours, 0);
    assertThat(
            Journals.logOf(key)
                .spentWithoutEntry()
                .flatMap(gap -> StatefulScheme.range(gap.first(), gap.end()).stream()))
        .containsAll(theirs);
  }

  @Test
  @SuppressWarnings("unchecked")
  void releasedClassLoaderNeverSharesAnIndexWithThisOne() throws Exception {
    String store = directory.resolve("state").toString();
    StatefulKey key = StatefulScheme.XMSS.large(Counters.at(store));
    String keyFile = save(key);
    URL[] urls = {classPath.get(0).toUri().toURL(), classPath.get(1).toUri().toURL()};

    try (URLClassLoader loader = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())) {
      var released =
          (BiFunction<String, String, Long>)
              loader.loadClass(Signer.class.getName()).getConstructor().newInstance();
      released.apply(keyFile, store);
      List<Callable<Long>> signers =
          List.of(() -> StatefulScheme.sign(key), () -> released.apply(keyFile, store));

      assertThat(Rivals.race(200, signers))
          .containsExactlyInAnyOrderElementsOf(StatefulScheme.range(1, 401));
    }
  }

  private String save(StatefulKey key) throws Exception {
    return Files.write(directory.resolve("key"), key.getEncoded()).toString();
  }
}
