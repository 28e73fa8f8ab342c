package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.tree.ClassNode;

class SubsetTest {
  @Test
  void appletKeepsEveryRule() throws Exception {
    try (Stream<Path> sources = Files.list(Path.of("../applet/src/main/java/org/flexipq/applet"))) {
      List<ClassNode> classes =
          sources
              .map(file -> file.getFileName().toString().replace(".java", ""))
              .filter(name -> !name.equals("package-info"))
              .map(name -> RewritingLoader.read("org.flexipq.applet." + name))
              .toList();

      assertThat(classes).hasSizeGreaterThan(5);
      assertThat(Subset.brokenBy(classes)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "IntLocal, TYPES",
    "ForEach, TYPES",
    "Grid, TYPES",
    "LargeConstant, LANGUAGE",
    "Synchronised, LANGUAGE",
    "WideIndex, SIXTEEN_BITS",
    "WideComparison, SIXTEEN_BITS",
    "JdkCall, API",
    "NewerCall, API",
    "StaticBlock, LIMITS",
    "LateArray, ONLY_AT_INSTALLATION",
    "LateField, ONLY_AT_INSTALLATION"
  })
  void badClassBreaksItsRule(String name, Subset.Rule rule) throws Exception {
    assertThat(
            Subset.brokenBy(List.of(RewritingLoader.read(SubsetTest.class.getName() + "$" + name))))
        .contains(rule);
  }

  static final class IntLocal {
    short run(byte[] bytes) {
      int length = bytes.length;
      return (short) length;
    }
  }

  static final class ForEach {
    void run(byte[] bytes) {
      for (byte each : bytes) {
        bytes[0] = each;
      }
    }
  }

  static final class Grid {
    byte[][] rows;
  }

  static final class LargeConstant {
    boolean run(short value) {
      return value == 40_000;
    }
  }

  static final class Synchronised {
    synchronized void run() {}
  }

  static final class WideIndex {
    byte run(byte[] bytes, short offset) {
      return bytes[offset + 1];
    }
  }

  static final class WideComparison {
    boolean run(short a, short b) {
      return (a * b | 1) > 0;
    }
  }

  static final class JdkCall {
    short run() {
      return (short) hashCode();
    }
  }

  static final class NewerCall {
    void run(javacard.security.RandomData random, byte[] bytes) {
      random.nextBytes(bytes, (short) 0, (short) 1);
    }
  }

  static final class StaticBlock {
    static final Object SHARED = new Object();
  }

  static final class LateArray {
    byte[] run() {
      return new byte[1];
    }
  }

  static final class LateField {
    short count;

    void run() {
      count = 1;
    }
  }
}
