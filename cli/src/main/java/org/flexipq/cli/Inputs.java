package org.flexipq.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.ReportingStream;

/** Opens what a verb reads: a file, or standard input under the name "-". */
final class Inputs {
  private Inputs() {}

  static boolean isStandard(Path file) {
    return file.toString().equals("-");
  }

  static Path requireFile(Path file) throws Failure {
    if (isStandard(file)) {
      throw new Failure("this key must be in a file, not on standard input");
    }
    return file;
  }

  static InputStream open(Path file, Progress progress) throws IOException {
    return isStandard(file) ? System.in : new ReportingStream(file, progress);
  }

  static byte[] readAtMost(Path file, int most) throws Failure {
    try (InputStream in = open(file, Progress.NONE)) {
      return in.readNBytes(most);
    } catch (IOException e) {
      throw Failure.reading(file, e);
    }
  }
}
