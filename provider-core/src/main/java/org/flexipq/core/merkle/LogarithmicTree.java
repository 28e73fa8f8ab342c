package org.flexipq.core.merkle;

import static java.util.Objects.requireNonNull;

import java.security.SignatureException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.flexipq.api.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Gives paths in ascending order from a {@link Bds}, in space that grows with the tree's height.
 * Going back, or far ahead, costs a pass over all leaves.
 */
final class LogarithmicTree implements MerkleTree {
  private final int height;
  private final int k;
  private final byte[] root;

  /** Supplies the nodes for the first path, which spares a pass. It is dropped after that. */
  private @Nullable CachedTree source;

  private @Nullable Bds state;

  LogarithmicTree(int height, int k, byte[] root, @Nullable Bds state) {
    this.height = height;
    this.k = k;
    this.root = root;
    this.state = state;
  }

  LogarithmicTree(int height, int k, CachedTree source) {
    this(height, k, source.root(), null);
    this.source = source;
  }

  @Override
  public byte[] root() {
    return root.clone();
  }

  @Override
  public synchronized byte[] path(int leaf, Supplier<TreeHasher> hashers, Progress progress)
      throws SignatureException {
    Bds current = state;
    if (current == null
        || leaf < current.leaf()
        || (long) (leaf - current.leaf()) * current.stepCost() > 1 << height) {
      current = startAt(leaf, hashers, progress);
    }
    advance(current, leaf, hashers);
    return current.path();
  }

  @Override
  public synchronized void workAhead(int leaf, Supplier<TreeHasher> hashers) {
    if (state != null && state.leaf() == leaf && leaf + 1 < 1 << height) {
      advance(state, leaf + 1, hashers);
    }
  }

  @Override
  public byte[] savedLevel() {
    return new byte[0];
  }

  private void advance(Bds current, int leaf, Supplier<TreeHasher> hashers) {
    if (current.leaf() < leaf) {
      state = null; // If a step fails halfway, its nodes must not be used again.
      try (TreeHasher hasher = hashers.get()) {
        while (current.leaf() < leaf) {
          current.step(hasher);
        }
      }
    }
    state = current;
  }

  private Bds startAt(int leaf, Supplier<TreeHasher> hashers, Progress progress)
      throws SignatureException {
    if (source == null) {
      LogarithmicTree swept = new BdsSetup(height, k).finish(leaf, hashers, progress);
      if (!Arrays.equals(swept.root, root)) {
        throw CachedTree.wrongSecrets();
      }
      return requireNonNull(swept.state);
    }
    Bds start = new Bds(height, k, leaf);
    source.path(leaf, hashers, progress); // This checks the secrets against the source.
    for (int z = 0; z < height; z++) {
      for (int number : start.wants(z).toArray()) {
        start.offer(z, number, source.node(z, number, hashers, progress));
      }
    }
    source = null;
    return start;
  }
}
