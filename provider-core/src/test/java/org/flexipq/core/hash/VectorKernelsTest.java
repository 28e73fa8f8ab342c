package org.flexipq.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.core.hash.HashFunction.SHAKE256;
import static org.flexipq.core.hash.HashFunction.SHA_256;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When the kernels are used. The build runs the other tests of this package on them too. */
class VectorKernelsTest {
  private static final String FLAG = "--add-modules=jdk.incubator.vector";

  /** Otherwise the build's second run of the tests would only repeat the first. */
  @Test
  void kernelsAreInUseExactlyWhenTheBuildAsksForThem() {
    boolean asked = Boolean.getBoolean("flexipq.vectorApi");

    assertThat(new EngineChoice(SHAKE256).vectors() != null).isEqualTo(asked);
    assertThat(new EngineChoice(SHA_256).vectors() != null).isEqualTo(asked);
    assertThat(new EngineChoice(SHAKE256).usesLanes(3)).isEqualTo(asked);
  }

  /** A processor runs one of the two, so the tests of the engines never reach the other. */
  @Test
  void bothKernelsOfKeccakAgreeWithThePlainPermutation() {
    assumeTrue(EngineChoice.HAS_VECTOR_API);
    VectorKernels kernels = VectorKernels.load().orElseThrow();
    int lanes = kernels.vectorBits() / Long.SIZE;
    Random random = new Random(1);
    long[][] start = new long[Keccak.WORDS][];
    Arrays.setAll(start, word -> random.longs(2 * lanes).toArray());
    long[][] state = Arrays.stream(start).map(long[]::clone).toArray(long[][]::new);
    long[][] spare = new long[2][Keccak.WORDS * lanes];

    IncubatorKeccakInRegisters.permute(state, 0);
    IncubatorKeccakInMemory.permute(state, lanes, spare[0], spare[1]);

    for (int lane = 0; lane < 2 * lanes; lane++) {
      long[] expected = inLane(start, lane);
      Keccak.permute(expected, new long[Keccak.WORDS]);
      assertThat(inLane(state, lane)).isEqualTo(expected);
    }
  }

  /** The choices are those for a few messages, at the start and in the last stage. */
  @ParameterizedTest
  @CsvSource({
    "-Xmixed, false true",
    "-Dflexipq.vectorApi=false, false false",
    "-Dflexipq.lanes=false, false false",
    "-XX:TieredStopAtLevel=3, false false",
    "-XX:UseAVX=1, false false",
    "-XX:UseAVX=1 -Dflexipq.vectorApi=true, true true"
  })
  void kernelsStartInAWarmJvmThatCanCompileThem(String options, String choices) throws Exception {
    assumeTrue(Platform.of(JvmSettings.propertiesAndFlags()).vectorBits() >= 256);
    List<String> all = new ArrayList<>(List.of(options.split(" ")));
    all.add(FLAG);

    assertThat(Program.run(Program.java(all, Ask.class)).succeeded()).endsWith(choices);
  }

  @Test
  void withoutTheFlagThePropertyDoesNothingAndNoKernelIsLoaded() throws Exception {
    List<String> options = List.of("-Dflexipq.vectorApi=true", "-Xlog:class+load");

    String out = Program.run(Program.java(options, Ask.class)).succeeded();

    assertThat(out).contains("false false").doesNotContainIgnoringCase("incubator");
  }

  @Test
  void kernelsRunOnTheModulePath() throws Exception {
    List<String> options = List.of(FLAG + ",org.flexipq.core", "-Dflexipq.vectorApi=true");

    assertThat(EngineChoiceTest.runAsModule(options, Ask.class)).endsWith("true true");
  }

  private static long[] inLane(long[][] table, int lane) {
    return Arrays.stream(table).mapToLong(word -> word[lane]).toArray();
  }

  static final class Ask {
    public static void main(String[] arguments) {
      BatchHasher hasher = new BatchHasher(SHAKE256);
      boolean atFirst = hasher.usesLanes(4);
      hasher.usesLanes(EngineChoice.MESSAGES_BEFORE_FLAGS);
      System.out.print(atFirst + " " + hasher.usesLanes(4));
    }
  }
}
