package org.flexipq.cli;

import java.io.OutputStream;

/** Where a verb's result goes: a {@link AtomicFile} of a file, or standard output. */
interface Output extends AutoCloseable {
  /** Sets the whole content, without publishing it. */
  void write(byte[] content) throws Failure;

  /**
   * Returns an unbuffered stream for content of any size. Leave it open, and call {@link #sync}.
   */
  OutputStream open();

  /** Makes durable what can be. */
  default void sync() throws Failure {}

  /** Makes the content appear. */
  void publish() throws Failure;

  /** Drops what was not published. */
  @Override
  default void close() throws Failure {}
}
