package org.flexipq.core.merkle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * The hypertrees of the keys that were loaded last. A key that is loaded again gets the hypertree
 * that it had before, so a server that decodes its key for each request builds each tree only once.
 *
 * <p>A hypertree is found by a hash of the whole private key: its set, its derivation and all its
 * seeds. The public key's fingerprint would not do. Two keys can have one top tree and different
 * trees below it, and a leaf that certified the other key's root would sign a second message. The
 * hash also covers the range of indices, since keys that sign far apart would evict each other's
 * trees from one hypertree.
 *
 * <p>Only that hash and public nodes are kept here. When the hypertrees could outgrow their bound,
 * the one that was loaded longest ago is dropped. A key that has it keeps it. Thread-safe.
 */
public final class SharedTrees {
  /** Makes the hypertree of a key that is not known here. */
  public interface Loader {
    /** Checks what the key has stored. Its result is kept, unless it throws. */
    Hypertree load() throws InvalidKeySpecException;
  }

  /** Where a key comes from. Each origin has other checks, so they do not share hypertrees. */
  public enum Origin {
    OWN_FORMAT,
    OTHER_LIBRARY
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
   * Returns the hypertree of a key that is being loaded.
   *
   * @param signatureSize the size of the key's signatures, which bounds that of its certificates
   * @param encoding the key in its own format, without saved levels. This method wipes it
   * @param savedLevels all else that the loader reads
   */
  public static Hypertree of(
      Origin origin, int signatureSize, Loader loader, byte[] encoding, byte[]... savedLevels)
      throws InvalidKeySpecException {
    ByteBuffer name = name(origin, encoding, savedLevels);
    long bound = bound();
    Hypertree known = find(name, bound);
    // Loading can take seconds, so it holds no lock. If threads race, all get the first result.
    return known != null ? known : keep(name, loader.load(), signatureSize, bound);
  }

  /** The property {@code flexipq.treeCache} gives the bound in MiB. */
  private static long bound() {
    Integer mebibytes = Integer.getInteger("flexipq.treeCache");
    return mebibytes == null ? USUAL_BOUND : Math.max(0, (long) mebibytes * MEBIBYTE);
  }

  private static ByteBuffer name(Origin origin, byte[] encoding, byte[][] savedLevels) {
    MessageDigest sha = JdkProviders.digest("SHA-256");
    add(sha, ("FlexiPQ shared trees: " + origin).getBytes(UTF_8));
    add(sha, encoding);
    for (byte[] level : savedLevels) {
      add(sha, level);
    }
    byte[] digest = sha.digest();
    sha.reset(); // Until then, the JDK keeps the last block.
    Secret.wipe(encoding);
    return ByteBuffer.wrap(digest);
  }

  private static void add(MessageDigest sha, byte[] part) {
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
    sha.update(part);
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
