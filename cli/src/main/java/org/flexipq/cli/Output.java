package org.flexipq.cli;

import java.io.OutputStream;

/**
 * Where a verb's result goes: an {@link AtomicFile}, or standard output. Until it is published it
 * is a <i>draft</i>, and closing it discards it.
 */
interface Output extends AutoCloseable {
  /** Sets the whole content, without publishing it. */
  void write(byte[] content) throws Failure;

  /**
   * Returns an unbuffered stream for content of any size. Leave it open, and call {@link #sync}.
   */
  OutputStream open();

  /** Forces the content to the disk, if it goes to a file. */
  default void sync() throws Failure {}

  /** Makes the content appear. */
  void publish() throws Failure;

  /** Drops what was not published. */
  @Override
  default void close() throws Failure {}
}
