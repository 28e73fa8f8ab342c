package org.flexipq.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;

/** Streams a file of any size through a filter into another, which appears whole or not at all. */
record FileConversion(OutputFiles outputFiles, Path input, Path output, AtomicFile.Access access) {
  /** Turns the input into the output, as by encrypting it. */
  interface Filter {
    void copy(InputStream in, OutputStream out) throws IOException, InvalidKeyException;
  }

  /** Runs the filter, and closes the bar when it ends. */
  void run(LateProgressBar bar, Filter filter) throws Failure, InvalidKeyException {
    try (Output draft = outputFiles.output(output, access)) {
      Sink out = new Sink(draft.open());
      try (bar;
          InputStream in = Inputs.open(input, bar)) {
        filter.copy(in, out);
      } catch (IOException e) {
        if (!out.isWriting) {
          throw Failure.reading(input, e);
        }
        throw StandardOutput.isNamed(output) ? Failure.printing(e) : Failure.writing(output, e);
      }
      draft.sync();
      draft.publish();
    }
  }

  /** Remembers a write that did not finish, so that the message can name the right file. */
  private static final class Sink extends FilterOutputStream {
    private boolean isWriting;

    Sink(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] data, int offset, int length) throws IOException {
      isWriting = true;
      out.write(data, offset, length);
      isWriting = false;
    }

    /** Leaves the stream open, because the {@link Output} has yet to sync it. */
    @Override
    public void close() {}
  }
}
