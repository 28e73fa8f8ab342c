package org.flexipq.api.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;

/**
 * The lock by which a process shows other processes that it is using a file. The lock ends when the
 * channel is closed, or when the process ends in any way.
 *
 * <p>On POSIX it also ends when the process closes <em>any other</em> descriptor of the file. So
 * whoever holds a claim must not open that file a second time.
 */
public final class InUseLock {
  /** The lock covers one byte far past the end, since on Windows locked bytes cannot be read. */
  private static final long POSITION = Long.MAX_VALUE - 1;

  private InUseLock() {}

  /**
   * Claims a file that is open for writing, unless another process has done so.
   *
   * @throws IOException if the file system has no locks
   */
  public static boolean tryClaim(FileChannel file) throws IOException {
    return tryLock(file, false);
  }

  /** Tells whether a file that is open for reading is unclaimed, and keeps it so until closed. */
  public static boolean isUnclaimed(FileChannel file) throws IOException {
    return tryLock(file, true);
  }

  private static boolean tryLock(FileChannel file, boolean shared) throws IOException {
    try {
      return file.tryLock(POSITION, 1, shared) != null;
    } catch (OverlappingFileLockException claimedInThisProcess) {
      return false;
    }
  }
}
