package org.flexipq.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Bytes for standard output. Unlike {@code System.out}, it reports a write that fails. */
final class StandardOutput implements Output {
  private final Path name;
  private byte[] content = {};

  StandardOutput(Path name) {
    this.name = name;
  }

  static boolean isNamed(Path target) {
    return Inputs.isStandard(target);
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
      throw Failure.writing(name, e);
    }
  }
}
