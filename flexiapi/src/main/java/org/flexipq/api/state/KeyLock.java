package org.flexipq.api.state;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/**
 * Excludes every other thread, class loader and process from one key's state file.
 *
 * <p>On POSIX, closing any descriptor of a file drops the process's lock on it. So the lock file is
 * opened only inside a monitor that the whole JVM shares, and is never read, renamed or deleted.
 */
final class KeyLock {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** Work on a state file. */
  interface Work<T> {
    T run() throws IOException;
  }

  private KeyLock() {}

  static <T> T holding(Path directory, String fingerprint, Work<T> work) throws IOException {
    // A static field is one for each class loader; an interned string is one for the JVM. Releases
    // meet in this monitor, so its name must never change. It leaves the directory out, as two
    // paths may lead to one.
    synchronized (("flexipq-state:" + fingerprint).intern()) {
      Path path = directory.resolve(fingerprint + ".lock");
      try (FileChannel channel =
          FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        acquire(channel, path);
        return work.run();
      }
    }
  }

  /** Polls, because {@code lock()} has no time limit, and fails on an interrupted thread. */
  private static void acquire(FileChannel channel, Path path) throws IOException {
    long start = System.nanoTime();
    for (int attempt = 0; channel.tryLock() == null; attempt++) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new IOException(
            "another process has held " + path + " for " + PATIENCE.toSeconds() + " seconds");
      }
      Backoff.pause(attempt);
    }
  }
}
