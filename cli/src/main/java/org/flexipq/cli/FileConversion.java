package org.flexipq.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.InvalidKeyException;

/** Makes one file of any size from another, whole or not at all. */
record FileConversion(OutputFiles drafts, Path input, Path output, AtomicFile.Access access) {
  /** The work between the two. */
  interface Filter {
    void copy(InputStream in, OutputStream out) throws IOException, InvalidKeyException;
  }

  void run(String title, Filter filter) throws Failure, InvalidKeyException {
    try (Output draft = drafts.output(output, access)) {
      Sink out = new Sink(draft.open());
      try (LateProgressBar bar = new LateProgressBar(title);
          InputStream in = Inputs.open(input, bar)) {
        filter.copy(in, out);
      } catch (IOException e) {
        throw out.busy ? Failure.writing(output, e) : Failure.reading(input, e);
      }
      draft.sync();
      draft.publish();
    }
  }

  /** Remembers a write that did not finish, so that the message can name the right file. */
  private static final class Sink extends FilterOutputStream {
    private boolean busy;

    Sink(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] data, int offset, int length) throws IOException {
      busy = true;
      out.write(data, offset, length);
      busy = false;
    }

    /** The stream belongs to the draft, which has still to sync it. */
    @Override
    public void close() {}
  }
}
