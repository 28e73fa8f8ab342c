package org.flexipq.cli;

import java.io.OutputStream;
import java.nio.file.Path;

/** Where a verb's result goes: a {@link Draft} of a file, or standard output. */
interface Output extends AutoCloseable {
  /** Starts a file that must not exist, or standard output under the name "-". */
  static Output creating(Path target, Draft.Access access) throws Failure {
    return StandardOutput.isNamed(target)
        ? new StandardOutput(target)
        : Draft.creating(target, access);
  }

  /** Sets the whole content, without publishing it. */
  void write(byte[] content) throws Failure;

  /** Opens it for content of any size. Close the stream, then {@link #sync}. */
  OutputStream open() throws Failure;

  /** Makes durable what can be. */
  default void sync() throws Failure {}

  /** Makes the content appear. */
  void publish() throws Failure;

  /** Drops what was not published. */
  @Override
  default void close() throws Failure {}
}
