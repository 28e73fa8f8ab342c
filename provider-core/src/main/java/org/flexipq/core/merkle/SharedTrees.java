package org.flexipq.core.merkle;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hypertrees of the keys that were loaded last. A key that is loaded again gets the hypertree
 * that it had before, so a server that decodes its key for each request builds each tree only once.
 *
 * <p>A hypertree is found by a {@link KeyDigest}. Only that hash and public nodes are kept here.
 * When the hypertrees could outgrow their bound, the one that was loaded longest ago is dropped. A
 * key that has it keeps it. Thread-safe.
 */
public final class SharedTrees {
  /** Makes the hypertree of a key that is not known here. */
  public interface Loader {
    /** Checks what the key has stored. Its result is kept, unless it throws. */
    Hypertree load() throws InvalidKeySpecException;
  }

  private record Entry(Hypertree hypertree, long bytes) {}

  private static final int MEBIBYTE = 1 << 20;

  /** The default bound is 64 MiB, or a sixteenth of a smaller heap. */
  private static final long USUAL_BOUND =
      Math.min(64 * MEBIBYTE, Runtime.getRuntime().maxMemory() / 16);

  /** In the order of their last use, the oldest first. Guarded by the class. */
  private static final Map<ByteBuffer, Entry> ENTRIES = new LinkedHashMap<>(16, 0.75f, true);

  private static long totalBytes;

  private SharedTrees() {}

  /**
   * Returns the hypertree of a key that is being loaded. The digest must cover everything that the
   * loader reads.
   */
  public static Hypertree of(KeyDigest key, Loader loader) throws InvalidKeySpecException {
    ByteBuffer name = key.finish();
    long bound = bound();
    Hypertree trees = find(name, bound);
    if (trees == null) {
      // Loading can take seconds, so it holds no lock. If threads race, all get the first result.
      trees = keep(name, loader.load(), key.set.outputSize(), bound);
    }
    return trees.withoutAcceptedPath();
  }

  /** The property {@code flexipq.treeCache} gives the bound in MiB. */
  private static long bound() {
    Integer mebibytes = Integer.getInteger("flexipq.treeCache");
    return mebibytes == null ? USUAL_BOUND : Math.max(0, (long) mebibytes * MEBIBYTE);
  }

  private static synchronized @Nullable Hypertree find(ByteBuffer name, long bound) {
    shrinkTo(bound);
    Entry entry = ENTRIES.get(name);
    return entry == null ? null : entry.hypertree;
  }

  private static synchronized Hypertree keep(
      ByteBuffer name, Hypertree loaded, int signatureSize, long bound) {
    Hypertree known = find(name, bound);
    if (known != null) {
      return known;
    }
    long bytes = loaded.mostBytes(signatureSize);
    if (bytes <= bound) {
      shrinkTo(bound - bytes);
      ENTRIES.put(name, new Entry(loaded, bytes));
      totalBytes += bytes;
    }
    return loaded;
  }

  private static void shrinkTo(long bound) {
    for (Iterator<Entry> oldest = ENTRIES.values().iterator(); totalBytes > bound; ) {
      totalBytes -= oldest.next().bytes;
      oldest.remove();
    }
  }
}
