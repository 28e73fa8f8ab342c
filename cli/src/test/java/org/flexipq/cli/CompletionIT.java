package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.testkit.Environment;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types into a real shell on a terminal, where a stand-in for the command records its words. */
@EnabledOnOs(OS.LINUX)
class CompletionIT extends Workspace {
  private static final String HOSTILE = "release$(touch X) `touch Y`.tar";

  private final StringBuilder typed = new StringBuilder();
  private final List<String> expected = new ArrayList<>();

  @ParameterizedTest
  @CsvSource({
    "bash --norc -i, source ./_flexipq",
    "zsh -f -i, source ./_flexipq",
    "zsh -f -i, fpath+=($PWD); autoload -U compinit; compinit -u"
  })
  void tabCompletesWordsAndFilesAndRunsNothing(String shell, String setUp) throws Exception {
    if (shell("command -v script && command -v " + shell.split(" ")[0]).status() != 0) {
      Environment.skip("it needs the programs script and " + shell);
    }
    Files.createFile(path(HOSTILE));
    Files.writeString(path("_flexipq"), flexipq("completion").succeeded());
    typed.append(setUp).append("\nflexipq() { (IFS='|'; echo \"$*\") >>words; }\n");
    type("keyg\t", "keygen");
    type("--ver\t", "--version");
    type("keygen --alg\t SPHINCS256-BL\t", "keygen|--algorithm|SPHINCS256-BLAKE");
    type("keygen -a XMSSMT-SHA2_60/12_5\t", "keygen|-a|XMSSMT-SHA2_60/12_512");
    type("sign -k rel\t", "sign|-k|" + HOSTILE);
    type("prove --level 5\t --circuit rel\t", "prove|--level|5|--circuit|" + HOSTILE);
    for (String verb : Main.commandLine().getSubcommands().keySet()) {
      type(verb + " rel\t", verb + "|" + HOSTILE);
    }
    Files.writeString(path("typed"), typed + "exit\n");

    shell("HOME=$PWD TERM=dumb script -qec '" + shell + "' /dev/null <typed").succeeded();

    assertThat(files()).doesNotContain("X", "Y");
    assertThat(Files.readAllLines(path("words"))).isEqualTo(expected);
  }

  private void type(String keys, String words) {
    typed.append("flexipq ").append(keys).append('\n');
    expected.add(words);
  }
}
