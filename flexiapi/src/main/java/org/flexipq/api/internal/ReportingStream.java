package org.flexipq.api.internal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flexipq.api.Progress;

/** Reads a file, and reports the MiB read. */
public final class ReportingStream extends FilterInputStream {
  private final Progress progress;
  private final long total;
  private long position;

  public ReportingStream(Path file, Progress progress) throws IOException {
    this(Files.size(file), Files.newInputStream(file), progress);
  }

  private ReportingStream(long total, InputStream in, Progress progress) {
    super(in);
    this.total = total;
    this.progress = progress;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = in.read(buffer, offset, length);
    position += Math.max(read, 0);
    progress.report(position >> 20, Math.max(total, position) >> 20);
    return read;
  }
}
