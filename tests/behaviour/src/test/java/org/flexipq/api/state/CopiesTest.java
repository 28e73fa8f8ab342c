package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** However a key is copied, all copies draw from one counter. */
@ParameterizedClass
@EnumSource(StatefulScheme.class)
class CopiesTest {
  private final StatefulScheme scheme;
  @TempDir Path directory;
  private String store;
  private String keyFile;
  private StatefulKey key;

  CopiesTest(StatefulScheme scheme) {
    this.scheme = scheme;
  }

  @BeforeEach
  void makeKey() throws Exception {
    store = directory.resolve("state").toString();
    key = scheme.large(Counters.at(store));
    keyFile = Files.write(directory.resolve("key"), key.getEncoded()).toString();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 16})
  void threadsThatEachLoadTheKeyNeverShareAnIndex(int block) throws Exception {
    List<Callable<Long>> signers = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      StatefulKey copy =
          load()
              .using(Journals.fresh(StateStore.inDirectory(Path.of(store))).withBlocksUpTo(block));
      signers.add(() -> StatefulScheme.sign(copy));
    }

    List<Long> indices = Rivals.race(60, signers);

    assertThat(indices).hasSize(360).doesNotHaveDuplicates();
    Journals.assertOneEntryEach(key, indices, 0);
  }

  @Test
  void threadsOnOneKeyObjectMakeValidSignaturesAndNeverShareAnIndex() throws Exception {
    StatefulKey shared = key.using(key.counters().withBlocksUpTo(64));
    Callable<Long> signer =
        () -> {
          Signature engine = Registry.getSignature(key.getAlgorithm());
          engine.initSign(shared);
          byte[] signature = engine.sign(new byte[1]);
          engine.initVerify(key.publicKey());
          assertThat(engine.verify(new byte[1], signature)).isTrue();
          return StatefulScheme.indexOf(key, signature);
        };

    assertThat(Rivals.race(150, Collections.nCopies(4, signer)))
        .containsExactlyInAnyOrderElementsOf(StatefulScheme.range(0, 600));
  }

  @Test
  @SuppressWarnings("unchecked")
  void twoClassLoadersNeverShareAnIndex() throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    Path alias = Files.createSymbolicLink(directory.resolve("alias"), Path.of(store));
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      var other =
          (BiFunction<String, String, Long>)
              loader.loadClass(Signer.class.getName()).getConstructor().newInstance();
      assertThat(other).isNotInstanceOf(Signer.class);
      other.apply(keyFile, alias.toString());

      List<Callable<Long>> signers =
          List.of(() -> StatefulScheme.sign(key), () -> other.apply(keyFile, alias.toString()));
      assertThat(Rivals.race(200, signers))
          .containsExactlyInAnyOrderElementsOf(StatefulScheme.range(1, 401));
    }
  }

  @Test
  void processesUnderKillNeverShareAnIndex() throws Exception {
    List<Long> indices =
        Rivals.killRepeatedly(
            3,
            9,
            150,
            () ->
                Program.java(
                    List.of("-XX:TieredStopAtLevel=1", "-Dflexipq.journal=true"),
                    Signer.class,
                    keyFile,
                    store));

    assertThat(indices).hasSizeGreaterThan(500).doesNotHaveDuplicates();
    Journals.assertOneEntryEach(key, indices, 9);
    assertThat(StatefulScheme.sign(key))
        .isBetween(Collections.max(indices) + 1, indices.size() + 9L);
  }

  @Test
  void restoredKeyFileGoesOnWhereTheKeyWas() throws Exception {
    List<Long> before = List.of(StatefulScheme.sign(key), StatefulScheme.sign(key));

    assertThat(before).containsExactly(0L, 1L);
    assertThat(
            StatefulScheme.sign(
                load().using(StatefulScheme.fresh(StateStore.inDirectory(Path.of(store))))))
        .isEqualTo(2);
  }

  @Test
  void serialisedKeySharesTheCounter() throws Exception {
    StatefulKey copy = (StatefulKey) Samples.serialisedCopy(key);

    try (SystemProperty state = new SystemProperty("flexipq.state", store)) {
      assertThat(
              List.of(
                  StatefulScheme.sign(key), StatefulScheme.sign(copy), StatefulScheme.sign(key)))
          .isEqualTo(StatefulScheme.range(0, 3));
    }
    assertThatThrownBy(() -> StatefulScheme.sign(copy)).isInstanceOf(NoCounterException.class);
  }

  @Test
  void interruptsNeitherStopSigningNorGetLost() throws Exception {
    Callable<Long> interrupted =
        () -> {
          Thread.currentThread().interrupt();
          long index =
              StatefulScheme.sign(
                  key.using(Journals.fresh(StateStore.inDirectory(Path.of(store)))));
          assertThat(Thread.interrupted()).isTrue();
          return index;
        };

    assertThat(Rivals.race(30, List.of(interrupted, interrupted)))
        .containsExactlyInAnyOrderElementsOf(StatefulScheme.range(0, 60));
  }

  private StatefulKey load() throws Exception {
    return (StatefulKey) KeyFiles.read(Path.of(keyFile));
  }
}
