package org.flexipq.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes for standard output. Unlike {@code System.out}, it reports a write that fails. */
final class StandardOutput implements Output {
  /** The bits of a Unix file mode that give its type, and two of their values (see inode(7)). */
  private static final int S_IFMT = 0170000;

  private static final int S_IFIFO = 0010000;
  private static final int S_IFSOCK = 0140000;

  private byte[] content = {};

  static boolean isNamed(Path target) {
    return Inputs.isStandard(target);
  }

  /**
   * Tells whether standard output is a pipe, or the socket that some shells use for one. A failed
   * write cannot tell us that, since Java gives its cause only in the user's language.
   */
  static boolean isPipe() {
    try {
      int type = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & S_IFMT;
      return type == S_IFIFO || type == S_IFSOCK;
    } catch (IOException | UnsupportedOperationException notUnix) {
      return false;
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
