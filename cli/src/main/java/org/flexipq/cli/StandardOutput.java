package org.flexipq.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.Objects;

/** Bytes for standard output. Unlike {@code System.out}, it reports a write that fails. */
final class StandardOutput implements Output {
  private byte[] content = {};

  static boolean isNamed(Path target) {
    return Inputs.isStandard(target);
  }

  /**
   * Tells whether a write failed because the reader of a pipe has gone. Java gives the cause only
   * as text in the user's language, so this compares it with the text for a pipe that it closes.
   */
  static boolean isClosedPipe(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closed) {
      return Objects.equals(closed.getMessage(), failure.getMessage());
    }
  }

  /**
   * Returns the failure that {@code System.out} has met. That stream keeps the cause to itself, so
   * this meets it again with one more line break.
   */
  static Failure failureOfSystemOut() {
    try {
      new StandardOutput().open().write('\n');
      return new Failure("cannot write standard output");
    } catch (IOException e) {
      return Failure.printing(e);
    }
  }

  @Override
  public void write(byte[] content) {
    this.content = content;
  }

  @Override
  public OutputStream open() {
    return new FileOutputStream(FileDescriptor.out);
  }

  @Override
  public void publish() throws Failure {
    try {
      open().write(content);
    } catch (IOException e) {
      throw Failure.printing(e);
    }
  }
}
