package org.flexipq.zk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lines of a circuit that are just within the limit of 4 MiB, in a small heap. */
class LongLinesTest {
  /** Prints what becomes of each file. */
  public static void main(String[] files) {
    for (String file : files) {
      try {
        System.out.println(Circuit.read(Path.of(file)).inputWidths().size() + " inputs");
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  @Test
  void twoMillionWordsInALineDoNotExhaustTheHeap(@TempDir Path directory) throws Exception {
    String words = "1 ".repeat((1 << 21) - 8);
    List<String> circuits =
        List.of(
            words,
            "1 3\n" + words + "\n" + words,
            "1 3\n1 1 1\n" + words + "MAND",
            "0 1048576\n1048576" + " 1".repeat(1 << 20) + "\n1 1\n");
    String[] files = new String[circuits.size()];
    for (int i = 0; i < files.length; i++) {
      files[i] = Files.writeString(directory.resolve("circuit" + i), circuits.get(i)).toString();
    }

    String verdicts =
        Program.run(Program.java(List.of("-Xmx64m"), LongLinesTest.class, files)).succeeded();

    assertThat(verdicts.lines())
        .containsExactly(
            "line 1: it is not the numbers of gates and wires",
            "line 2: it is not the sizes of the inputs",
            "line 3: the gate MAND has the wrong number of wires",
            "1048576 inputs");
  }
}
