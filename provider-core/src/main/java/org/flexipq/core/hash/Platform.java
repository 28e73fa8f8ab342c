package org.flexipq.core.hash;

import java.util.Map;

/**
 * What a JVM and its processor offer to hashing.
 *
 * @param compiler the compiler that hot code ends up with
 * @param vectorBits the width of the integer vectors that it makes of loops, or 0 if it makes none
 * @param avxLevel HotSpot's {@code UseAVX}: 0 for SSE alone, then AVX, AVX2 and AVX-512
 * @param hasSha256Intrinsic whether the JDK's SHA-256 runs as machine code written by hand
 */
record Platform(Compiler compiler, int vectorBits, int avxLevel, boolean hasSha256Intrinsic) {
  /** The compilers that lanes tell apart. */
  enum Compiler {
    /** HotSpot's optimising compiler, on x86-64. */
    C2,
    /** Graal in place of C2, on x86-64. It leaves the kernels scalar. */
    GRAAL,
    /** The interpreter, C1 alone, or a JVM or processor on which lanes have not been measured. */
    OTHER
  }

  /** HotSpot's tiers 1 to 3 belong to C1. */
  private static final int OPTIMISING_TIER = 4;

  /**
   * Describes a JVM by its system properties and HotSpot's flags. A missing flag is taken to have
   * its usual value: that of a JVM without options, on a processor with AVX2.
   */
  static Platform of(Map<String, String> settings) {
    Compiler compiler = compiler(settings);
    int avxLevel = number(settings, "UseAVX", 2);
    int vectorBits = 0;
    if (compiler == Compiler.C2 && isOn(settings, "UseSuperWord", true)) {
      vectorBits = Byte.SIZE * number(settings, "MaxVectorSize", 32);
      if (avxLevel < 2) {
        vectorBits = Math.min(vectorBits, 128); // AVX's 256 bits are for floating point only.
      }
    }
    return new Platform(compiler, vectorBits, avxLevel, isOn(settings, "UseSHA", true));
  }

  private static Compiler compiler(Map<String, String> settings) {
    String architecture = settings.getOrDefault("os.arch", "");
    boolean isX64 = architecture.equals("amd64") || architecture.equals("x86_64");
    boolean isHotSpot = settings.getOrDefault("java.vm.name", "").endsWith("Server VM");
    if (!isX64 || !isHotSpot || !reachesOptimisingTier(settings)) {
      return Compiler.OTHER;
    }
    boolean isGraalVm = settings.getOrDefault("java.vm.version", "").contains("jvmci");
    return isOn(settings, "UseJVMCICompiler", isGraalVm) ? Compiler.GRAAL : Compiler.C2;
  }

  /** HotSpot calls itself an emulated client when it compiles with C1 alone. */
  private static boolean reachesOptimisingTier(Map<String, String> settings) {
    String mode = settings.getOrDefault("java.vm.info", "");
    boolean stopsEarly =
        isOn(settings, "TieredCompilation", true)
            && number(settings, "TieredStopAtLevel", OPTIMISING_TIER) < OPTIMISING_TIER;
    return !mode.contains("interpreted mode")
        && !mode.contains("emulated-client")
        && isOn(settings, "UseCompiler", true)
        && !stopsEarly;
  }

  private static boolean isOn(Map<String, String> settings, String flag, boolean usual) {
    String value = settings.get(flag);
    return value == null ? usual : Boolean.parseBoolean(value);
  }

  private static int number(Map<String, String> settings, String flag, int usual) {
    String value = settings.get(flag);
    return value == null ? usual : Integer.parseInt(value);
  }
}
