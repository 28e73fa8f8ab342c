package org.flexipq.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.testkit.Checkout;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Postgres;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;

/** Runs the commands of {@code docs/firmware.md} as they stand, but for the server's address. */
class FirmwareGuideIT extends Workspace {
  private static final List<String> ROLES = List.of("keeper", "runner", "auditor");
  private static final List<String> TOOLS = List.of("psql", "xxd", "jq", "sha256sum", "cc");

  private static final String PRINT_THE_KEY =
      """
      #include <stdio.h>
      #include "fw_key.h"
      int main(void) { return fwrite(FW_PUBLIC_KEY, sizeof FW_PUBLIC_KEY, 1, stdout) != 1; }
      """;

  @Test
  void guideLeadsFromAKeyThroughTwoDisastersToAnAudit() throws Exception {
    String python = Environment.require("FLEXIPQ_TEST_PYTHON", "eval \"$(.ci/pyhsslms)\"");
    for (String tool : TOOLS) {
      if (shell("command -v " + tool).status() != 0) {
        Environment.skip("it needs the program " + tool);
      }
    }
    Program.Result run;
    try (AutoCloseable server = Postgres.reserve()) {
      String commands = blocks("sh").collect(joining()).replace("db.example.org", makeStore());
      run =
          shell(
              """
              set -e
              # Unlike the workspace's function, this one leaves the optimising compiler on, for the tree.
              flexipq() { "$JAVA" -XX:+UseSerialGC -jar "$JAR" "$@"; }
              export PGPASSFILE="$PWD/pgpass" KEY_PASSWORD=secret PATH="$(dirname '%s'):$PATH"
              """
                      .formatted(python)
                  + commands);
    }

    assertThat(run.succeeded().lines())
        .containsSubsequence(
            "board-a.bin is accepted",
            "board-b.bin is accepted",
            "refused, as it should be",
            "hotfix.bin: OK")
        .endsWith("hotfix.bin: OK", "no entry: rescue.bin", "unaccounted: 4 to 99");
    assertThat(run.err()).contains("has gone back").doesNotContain("without the journal");
    assertThat(shell("jq '.[].index' board-[ab].json | sort").succeeded()).isEqualTo("1\n2\n");
    assertThat(path("trial.bin.sig")).hasSize(1620);
    assertThat(path("fw.raw")).hasSize(48);
    Files.writeString(path("rom.c"), PRINT_THE_KEY);
    shell("cc -Wall -Werror -o rom rom.c && ./rom | cmp - fw.raw").succeeded();
  }

  /** Does the administrator's part, and returns the server's host and port. */
  private String makeStore() throws Exception {
    String url = Postgres.newSchema();
    Postgres.execute(url, "DROP DATABASE IF EXISTS signing");
    Postgres.execute(url, "DROP ROLE IF EXISTS " + String.join(", ", ROLES));
    for (String statement : blocks("sql").flatMap(String::lines).toList()) {
      Postgres.execute(url, statement);
    }
    String password = UUID.randomUUID().toString();
    for (String role : ROLES) {
      Postgres.execute(url, "ALTER ROLE " + role + " PASSWORD '" + password + "'");
    }
    Files.writeString(path("pgpass"), "*:*:signing:*:" + password + "\n");
    Files.setPosixFilePermissions(path("pgpass"), PosixFilePermissions.fromString("rw-------"));
    return URI.create(url.substring("jdbc:".length())).getAuthority();
  }

  private static Stream<String> blocks(String language) throws Exception {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(Checkout.root().resolve("docs/firmware.md")))
        .results()
        .map(block -> block.group(1));
  }
}
