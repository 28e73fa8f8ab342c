package org.flexipq.api.state;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.flexipq.api.internal.PosixFiles;

/**
 * The steps by which a state file becomes durable. Tests make each of them fail.
 *
 * <p>None uses a {@link FileChannel}, which an interrupt would close halfway.
 */
interface Disk {
  Disk REAL = new Disk() {};

  default void write(RandomAccessFile file, long position, byte[] bytes, int offset, int length)
      throws IOException {
    file.seek(position);
    file.write(bytes, offset, length);
  }

  default void sync(RandomAccessFile file) throws IOException {
    file.getFD().sync();
  }

  default void rename(Path from, Path to) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
  }

  default void syncDirectory(Path directory) throws IOException {
    PosixFiles.syncDirectory(directory);
  }
}
