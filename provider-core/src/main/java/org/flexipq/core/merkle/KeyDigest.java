package org.flexipq.core.merkle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.state.IndexRange;

/**
 * The hash under which {@link SharedTrees} knows a private key. A scheme must add all that the
 * key's trees depend on: its derivation, all its seeds, and whatever nodes it has stored.
 *
 * <p>The public key's fingerprint would not do. Two keys can have one top tree and different trees
 * below it, and a leaf that certified the other key's root would sign a second message. The range
 * of indices is hashed too, since keys that sign far apart would evict each other's trees from one
 * hypertree.
 */
public final class KeyDigest {
  /** Where a key comes from. Each origin has other checks, so they do not share hypertrees. */
  public enum Origin {
    OWN_FORMAT,
    OTHER_LIBRARY
  }

  final ParameterSet set;
  private final MessageDigest sha = JdkProviders.digest("SHA-256");

  /** Starts the hash. The set's name must determine the parameters of every level of the key. */
  public KeyDigest(Origin origin, ParameterSet set, IndexRange range) {
    this.set = set;
    add("FlexiPQ shared trees");
    add(origin.name());
    add(set.name());
    add(range.first());
    add(range.end());
  }

  /** Adds each part with its length, and keeps no reference to it. */
  public KeyDigest add(byte[]... parts) {
    for (byte[] part : parts) {
      add(part.length);
      sha.update(part);
    }
    return this;
  }

  public KeyDigest add(String name) {
    return add(name.getBytes(UTF_8));
  }

  public KeyDigest add(long number) {
    sha.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    return this;
  }

  ByteBuffer finish() {
    byte[] digest = sha.digest();
    sha.reset(); // Until then, the JDK keeps the last block.
    return ByteBuffer.wrap(digest);
  }
}
