package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.core.hash.HashFunction.SHAKE128;
import static org.flexipq.core.hash.HashFunction.SHAKE256;
import static org.flexipq.core.hash.HashFunction.SHA_256;
import static org.flexipq.core.hash.HashFunction.SHA_512;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineChoiceTest {
  /** The properties and flags of OpenJDK 17 on a processor with AVX2. */
  private static final String OPEN_JDK =
      """
      os.arch=amd64; java.vm.name=OpenJDK 64-Bit Server VM; java.vm.version=17.0.15+6;
      java.vm.info=mixed mode, sharing; UseCompiler=true; TieredCompilation=true;
      TieredStopAtLevel=4; UseSuperWord=true; MaxVectorSize=32; UseAVX=2; UseSHA=true
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # What differs from OPEN_JDK                  | SHA-256 | SHAKE and SHA-512
          UseAVX=2                                      | true    | true
          os.arch=x86_64                                | true    | true
          UseAVX=3; MaxVectorSize=64                    | true    | true
          UseAVX=3; MaxVectorSize=16                    | true    | true
          MaxVectorSize=16                              | false   | true
          MaxVectorSize=8                               | false   | false
          UseAVX=1                                      | false   | false
          UseAVX=0; MaxVectorSize=16                    | false   | false
          UseAVX=0; MaxVectorSize=16; UseSHA=false      | true    | false
          UseSuperWord=false                            | false   | false
          UseSuperWord=false; UseSHA=false              | true    | false
          UseJVMCICompiler=true                         | false   | false
          UseJVMCICompiler=true; UseSHA=false           | true    | false
          java.vm.version=21-jvmci; UseJVMCICompiler=false | true | true
          TieredStopAtLevel=3; UseSHA=false             | false   | false
          TieredCompilation=false; TieredStopAtLevel=1  | true    | true
          java.vm.info=mixed mode, emulated-client      | false   | false
          UseCompiler=false                             | false   | false
          os.arch=aarch64                               | false   | false
          """)
  void lanesAreChosenWhereTheyWin(String differences, boolean sha256, boolean shake) {
    Map<String, String> jvm = settings(OPEN_JDK + ";" + differences);

    Platform platform = Platform.of(jvm);

    assertThat(EngineChoice.lanesWin(SHA_256, platform)).isEqualTo(sha256);
    assertThat(EngineChoice.lanesWin(SHAKE128, platform)).isEqualTo(shake);
    assertThat(EngineChoice.lanesWin(SHAKE256, platform)).isEqualTo(shake);
    assertThat(EngineChoice.lanesWin(SHA_512, platform)).isEqualTo(shake);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.vm.name=Java HotSpot(TM) 64-Bit Server VM | true
          java.vm.name=Eclipse OpenJ9 VM                 | false
          java.vm.name=OpenJDK 64-Bit Zero VM            | false
          java.vm.name=Substrate VM                      | false
          java.vm.version=21.0.2+13-jvmci-23.1-b30       | false
          java.vm.info=interpreted mode, sharing         | false
          java.vm.info=mixed mode, emulated-client       | false
          """)
  void propertiesDecideWhereNoFlagCanBeRead(String differences, boolean lanes) {
    Map<String, String> jvm = settings(OPEN_JDK + ";" + differences);
    jvm.keySet().retainAll(JvmSettings.properties().keySet());

    Platform platform = Platform.of(jvm);

    assertThat(EngineChoice.lanesWin(SHA_256, platform)).isEqualTo(lanes);
    assertThat(EngineChoice.lanesWin(SHAKE256, platform)).isEqualTo(lanes);
  }

  @ParameterizedTest
  @CsvSource({
    "UseAVX=2, true",
    "UseAVX=3;MaxVectorSize=64, true",
    "MaxVectorSize=16, false",
    "UseAVX=1, false",
    "UseJVMCICompiler=true, false",
    "TieredStopAtLevel=1, false",
    "os.arch=aarch64, false"
  })
  void vectorApiIsChosenWhereItWins(String differences, boolean wins) {
    Platform platform = Platform.of(settings(OPEN_JDK + ";" + differences));

    assertThat(EngineChoice.vectorsWin(platform)).isEqualTo(wins);
  }

  /** The tables above describe JVMs by hand, so they must use the names that are really read. */
  @Test
  void realJvmGivesEverySettingOfTheTables() throws Exception {
    assumeHotSpotOnX64();
    List<String> unlocked = List.of("-XX:+UnlockExperimentalVMOptions");

    String out = Program.run(Program.java(unlocked, PrintSettings.class)).succeeded();

    assertThat(out.lines()).containsAll(settings(OPEN_JDK).keySet()).contains("UseJVMCICompiler");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void propertyForcesTheEngineOfLargeBatches(boolean lanes) {
    try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
      assertThat(new BatchHasher(SHA_256).usesLanes(1_000_000)).isEqualTo(lanes);
      assertThat(new BatchHasher(SHA_512).usesLanes(200)).isEqualTo(lanes);
      assertThat(new BatchHasher(SHAKE128).usesLanes(200)).isEqualTo(lanes);
      assertThat(new BatchHasher(SHAKE128).usesLanes(2)).isFalse();
    }
  }

  /** The choices are those of the three stages. The last row has no jdk.management. */
  @ParameterizedTest
  @CsvSource({
    "SHAKE256, -Xint, false false false",
    "SHAKE256, -XX:TieredStopAtLevel=1, false false false",
    "SHAKE256, -XX:TieredStopAtLevel=3, false true false",
    "SHAKE256, -XX:UseAVX=0, false true false",
    "SHAKE256, -XX:MaxVectorSize=8, false true false",
    "SHAKE256, -XX:-UseSuperWord -XX:-UseSHA, false true false",
    "SHA_256, -XX:-UseSuperWord -XX:-UseSHA, false true true",
    "SHAKE256, -XX:-UseSuperWord --limit-modules=java.sql, false true true"
  })
  void realJvmIsRecognisedInStages(String function, String options, String choices)
      throws Exception {
    assumeHotSpotOnX64();

    String out =
        Program.run(Program.java(List.of(options.split(" ")), Ask.class, function)).succeeded();

    assertThat(out).isEqualTo(choices);
  }

  /** The option -UseSuperWord turns lanes off only if the module can read the flags. */
  @ParameterizedTest
  @CsvSource({"--add-modules, false", "--limit-modules, true"})
  void modulePathWorksWithAndWithoutManagement(String option, boolean lanes) throws Exception {
    assumeHotSpotOnX64();
    List<String> options = List.of("-XX:-UseSuperWord", option + "=org.flexipq.core");

    String out = runAsModule(options, Ask.class, "SHAKE256");

    assertThat(out).isEqualTo("false true " + lanes);
  }

  @Test
  void shortProcessReadsNoFlags() throws Exception {
    List<String> log = List.of("-Xlog:class+load");

    String loaded = Program.run(Program.java(log, Ask.class, "SHAKE256", "short")).succeeded();

    assertThat(loaded).contains("hash.Platform ").doesNotContain("java.lang.management");
  }

  /** Runs a class of these tests as a part of the module, and returns what it prints. */
  static String runAsModule(List<String> options, Class<?> main, String... arguments)
      throws Exception {
    String modules =
        String.join(
            File.pathSeparator,
            location(BatchHasher.class),
            location(Registry.class),
            location(org.bouncycastle.asn1.ASN1Primitive.class));
    List<String> all = new ArrayList<>(options);
    all.add("--module-path=" + modules);
    all.add("--patch-module=org.flexipq.core=" + location(main));
    all.add("--module=org.flexipq.core/" + main.getName());
    all.addAll(List.of(arguments));
    return Program.run(Program.jdk("java", all)).succeeded();
  }

  private static void assumeHotSpotOnX64() {
    assumeTrue(Platform.of(JvmSettings.properties()).compiler() == Platform.Compiler.C2);
  }

  private static String location(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  /** Reads pairs such as {@code a=1; b=2}. Of two with one name, the later counts. */
  private static Map<String, String> settings(String pairs) {
    Map<String, String> settings = new HashMap<>();
    for (String pair : pairs.split(";")) {
      String[] parts = pair.strip().split("=");
      settings.put(parts[0], parts[1]);
    }
    return settings;
  }

  static final class PrintSettings {
    public static void main(String[] arguments) {
      JvmSettings.propertiesAndFlags().keySet().forEach(System.out::println);
    }
  }

  /** Prints the choice for a function in each stage. A second argument leaves out the third. */
  static final class Ask {
    public static void main(String[] arguments) {
      BatchHasher hasher = new BatchHasher(HashFunction.valueOf(arguments[0]));
      int secondStage = EngineChoice.MESSAGES_BEFORE_FLAGS - EngineChoice.WARM_UP_MESSAGES;
      System.out.print(hasher.usesLanes(EngineChoice.WARM_UP_MESSAGES - 1));
      System.out.print(" " + hasher.usesLanes(secondStage));
      if (arguments.length == 1) {
        System.out.print(" " + hasher.usesLanes(1000));
      }
    }
  }
}
