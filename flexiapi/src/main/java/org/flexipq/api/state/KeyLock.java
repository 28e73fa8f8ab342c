package org.flexipq.api.state;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.flexipq.api.internal.HelperThreads;

/**
 * Excludes every other thread, class loader and process from one key's files. It takes three locks,
 * in this order, and if a file is locked it releases them all before it tries again:
 *
 * <ol>
 *   <li>A monitor that the whole JVM shares. On POSIX, closing any descriptor of a file drops the
 *       process's lock on it, so the two files are opened only inside the monitor.
 *   <li>The lock file. The first release takes only the monitor and this lock, so both are needed
 *       to exclude its signers. A reader leaves this lock out, as it would need write access. If a
 *       signer of the first release writes meanwhile, one of the record's two copies is still
 *       whole.
 *   <li>The file that is read or written. This lock holds even if someone has deleted the lock
 *       file, or if two stores with lock files of their own share the state file through a link.
 * </ol>
 *
 * <p>A helper thread takes the locks and does the work, for two reasons. A thread cannot stop
 * waiting for a monitor, but it can stop waiting for its helper. And an interrupt of the signer
 * would close a {@link FileChannel} halfway through a write.
 */
final class KeyLock<T> {
  private static final String AWAITED =
      "another signer of this key. If that one hangs, stop it. Do not delete any file of the store";

  /** Work on a locked file, through the one descriptor that may be used for it. */
  interface Work<T> {
    T run(FileChannel file) throws IOException;
  }

  private final String fingerprint;
  private final Path path;
  private final Set<? extends OpenOption> options;
  private final Work<T> work;
  private final CompletableFuture<T> result = new CompletableFuture<>();

  /** Set by whichever comes first: the helper that starts the work, or the caller that gives up. */
  private final AtomicBoolean decided = new AtomicBoolean();

  private KeyLock(String fingerprint, Path path, Set<? extends OpenOption> options, Work<T> work) {
    this.fingerprint = fingerprint;
    this.path = path;
    this.options = options;
    this.work = work;
  }

  /**
   * Opens one of a key's files, and works on it under the locks. Work that has begun is finished.
   */
  static <T> T holding(
      String fingerprint, Path path, Set<? extends OpenOption> options, Work<T> work)
      throws IOException {
    return Deadline.run(new KeyLock<>(fingerprint, path, options, work)::await);
  }

  private T await(Deadline deadline) throws IOException {
    HelperThreads.WORKERS.execute(this::lockAndWork);
    try {
      new Wait(deadline, AWAITED).untilDone(result);
    } catch (IOException e) {
      if (decided.compareAndSet(false, true)) {
        throw e;
      }
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IOException(String.valueOf(e.getCause()), e);
    }
  }

  /** Polls, because a blocking {@code lock()} would keep the monitor for as long as it waits. */
  private void lockAndWork() {
    try {
      for (int attempt = 0; !decided.get(); attempt++) {
        Optional<T> value;
        // A static field is one for each class loader; an interned string is one for the JVM.
        // All releases must use the same monitor, so its name must never change. The name
        // leaves the directory out, as two paths may lead to the same directory.
        synchronized (("flexipq-state:" + fingerprint).intern()) {
          value = decided.get() ? Optional.empty() : tryFiles();
        }
        if (value.isPresent()) {
          result.complete(value.get());
        } else {
          Backoff.pause(attempt);
        }
      }
    } catch (Throwable e) {
      result.completeExceptionally(e);
    }
  }

  /** Returns the work's result; empty if a file is locked, or if the caller has given up. */
  private Optional<T> tryFiles() throws IOException {
    if (!options.contains(WRITE)) {
      return tryOwnFile(true);
    }
    Path lockFile = path.resolveSibling(fingerprint + ".lock");
    try (FileChannel lock = FileChannel.open(lockFile, CREATE, WRITE)) {
      return lock.tryLock() == null ? Optional.empty() : tryOwnFile(false);
    }
  }

  private Optional<T> tryOwnFile(boolean shared) throws IOException {
    try (FileChannel file = FileChannel.open(path, options)) {
      return file.tryLock(0, Long.MAX_VALUE, shared) != null && decided.compareAndSet(false, true)
          ? Optional.of(work.run(file))
          : Optional.empty();
    }
  }
}
