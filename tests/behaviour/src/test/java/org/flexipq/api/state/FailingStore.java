package org.flexipq.api.state;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A durable store that can be told to fail at one write, before or after it takes effect. */
final class FailingStore implements StateStore {
  /** Counts writes down, over all the stores that share it. */
  static final class Fuse {
    private int writes = -1;
    private boolean afterCommit;

    void set(int writesThatSucceed, boolean commits) {
      writes = writesThatSucceed;
      afterCommit = commits;
    }

    void clear() {
      writes = -1;
    }
  }

  private final StateStore records = StateStore.inMemory();
  private final Fuse fuse;

  FailingStore(Fuse fuse) {
    this.fuse = fuse;
  }

  @Override
  public Optional<byte[]> read(String fingerprint) throws IOException {
    return records.read(fingerprint);
  }

  @Override
  public boolean compareAndSet(String fingerprint, byte @Nullable [] expected, byte[] updated)
      throws IOException {
    boolean blows = fuse.writes-- == 0;
    boolean changed =
        (!blows || fuse.afterCommit) && records.compareAndSet(fingerprint, expected, updated);
    if (blows) {
      throw new IOException("the line went dead");
    }
    return changed;
  }
}
