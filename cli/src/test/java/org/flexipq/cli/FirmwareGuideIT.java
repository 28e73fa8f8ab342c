package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.testkit.Manual.blocks;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Manual;
import org.flexipq.testkit.Postgres;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;

/**
 * Runs the commands of {@code docs/guides/firmware.md} as they stand, but for the server's address.
 */
class FirmwareGuideIT extends Workspace {
  private static final List<String> ROLES = List.of("keeper", "runner", "auditor");
  private static final List<String> TOOLS = List.of("psql", "xxd", "jq", "sha256sum", "cc");

  private static final String SERVER = "db.example.org";

  /** Unlike the workspace's function, this one leaves the optimising compiler on, for the tree. */
  private static final String START =
      """
      set -e
      flexipq() { "$JAVA" -XX:+UseSerialGC -jar "$JAR" "$@"; }
      export PGPASSFILE="$PWD/pgpass" KEY_PASSWORD=secret PATH="$(dirname '%s'):$PATH"
      """;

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
    String guide = Manual.guide("firmware");
    String audit = guide.substring(guide.indexOf("## Audit"));
    String start = START.formatted(python);
    try (AutoCloseable reserved = Postgres.reserve()) {
      String server = makeStore(guide);
      assertGuideWorked(shell((start + blocks(guide, "sh")).replace(SERVER, server)));

      String auditScript = (start + blocks(audit, "sh")).replace(SERVER, server);
      assertAuditReportsTheHotfix("rm hotfix.bin; " + auditScript);
      // The archive agrees with the journal again, so only the earlier copies show this.
      String loseEntry =
          "psql postgresql://keeper@%s/signing -qc 'DELETE FROM flexipq_journal WHERE key_index = 3'\n"
              .formatted(server);
      assertAuditReportsTheHotfix(start + loseEntry + auditScript);
    }
  }

  private void assertAuditReportsTheHotfix(String script) throws Exception {
    Program.Result audit = shell(script);
    assertThat(audit.status()).as(audit.err()).isOne();
    assertThat(audit.out()).containsPattern("(?m)^< 3 \\p{XDigit}{64}$");
  }

  private void assertGuideWorked(Program.Result run) throws Exception {
    assertThat(run.succeeded().lines())
        .containsSubsequence(
            "board-a.bin is accepted",
            "board-b.bin is accepted",
            "refused, as it should be",
            "rescue.bin: OK")
        .endsWith("to explain: 4 to 99");
    assertThat(run.err()).contains("has gone back").doesNotContain("without the journal");
    assertThat(shell("jq '.[].index' board-[ab].json | sort").succeeded()).isEqualTo("1\n2\n");
    assertThat(path("trial.bin.sig")).hasSize(1620);
    assertThat(path("fw.raw")).hasSize(48);
    Files.writeString(path("rom.c"), PRINT_THE_KEY);
    shell("cc -Wall -Werror -o rom rom.c && ./rom | cmp - fw.raw").succeeded();
  }

  /** Does the administrator's part, and returns the server's host and port. */
  private String makeStore(String guide) throws Exception {
    String url = Postgres.newSchema();
    Postgres.execute(url, "DROP DATABASE IF EXISTS signing");
    Postgres.execute(url, "DROP ROLE IF EXISTS " + String.join(", ", ROLES));
    for (String statement : blocks(guide, "sql").lines().toList()) {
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
}
