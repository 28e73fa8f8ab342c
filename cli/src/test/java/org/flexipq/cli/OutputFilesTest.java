package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.api.internal.DraftFile;
import org.junit.jupiter.api.Test;

class OutputFilesTest extends Workspace {
  @Test
  void secretFileThatOthersCanReadGetsAWarning() throws Exception {
    List<String> warnings = new ArrayList<>();
    OutputFiles outputFiles = new OutputFiles(warnings::add);
    AtomicFile.Access asExfatLeavesIt = new AtomicFile.Access("rwxr-xr-x", true);

    outputFiles.creating(path("private"), AtomicFile.Access.OWNER).close();
    outputFiles.creating(path("public"), AtomicFile.Access.ALL).close();
    outputFiles.creating(path("exposed"), asExfatLeavesIt).close();

    assertThat(warnings).singleElement().asString().contains("exposed mode 0600");
  }

  @Test
  void onlyAbandonedDraftsAreRemoved() throws Exception {
    Files.createFile(path(DraftFile.newName()));
    Files.setLastModifiedTime(Files.createFile(path(".flexipq-1.tmp")), FileTime.fromMillis(0));
    Files.createFile(path(".flexipq-2.tmp")); // The first release may still be writing this one.
    Files.setLastModifiedTime(Files.createFile(path(".flexipq-mine.tmp")), FileTime.fromMillis(0));

    keygen(SMALL, "key");

    assertThat(files())
        .filteredOn(name -> name.startsWith("."))
        .containsExactlyInAnyOrder(".flexipq-2.tmp", ".flexipq-mine.tmp");
  }
}
