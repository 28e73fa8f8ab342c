package org.flexipq.api.state;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.flexipq.api.internal.PosixFiles;

/**
 * The operations by which the files of a store are read, written and made durable. This is an
 * interface so that tests can make each write fail.
 *
 * <p>They use a channel, whose {@code force} reaches the medium on every system. A descriptor's
 * {@code sync} calls {@code fsync}, which on macOS leaves the data in the drive's cache.
 */
interface Disk {
  Disk REAL = new Disk() {};

  /** Returns part of a file. */
  static byte[] read(FileChannel file, long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, position + bytes.position()) < 0) {
        throw new EOFException("the file shrank while it was read");
      }
    }
    return bytes.array();
  }

  /** Lengthens a file with zeros. It writes one byte, so no crash leaves a length in between. */
  static void grow(FileChannel file, long length) throws IOException {
    REAL.write(file, length - 1, new byte[1], 0, 1);
  }

  default void write(FileChannel file, long position, byte[] bytes, int offset, int length)
      throws IOException {
    ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length).slice();
    while (rest.hasRemaining()) {
      file.write(rest, position + rest.position());
    }
  }

  default void sync(FileChannel file) throws IOException {
    file.force(true);
  }

  default void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }

  default void syncDirectory(Path directory) throws IOException {
    PosixFiles.syncDirectory(directory);
  }
}
