package org.flexipq.hashsig.lms;

import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.Progress;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.core.merkle.KeyDigest;
import org.flexipq.core.merkle.SharedTrees;

/**
 * Makes a key from what another library has stored, and checks its secrets against its public key.
 * That check rebuilds one tree of each level. If it is quick, it happens here. Otherwise the key
 * starts with no tree, and {@code adopt} checks it, with reports of progress.
 *
 * <p>The key keeps the forest that it is made of. A method that refuses the key wipes that forest.
 */
final class ImportedKeys {
  /** The most hashes that decoding a key may take. One tree of height 10 always stays below. */
  private static final long QUICK = 1 << 24;

  private static final byte[] NOTHING = {};

  private ImportedKeys() {}

  static HssPrivateKey withPublicKey(HssForest forest, IndexRange range, HssPublicKey publicKey)
      throws InvalidKeySpecException {
    HssParameters set = forest.set();
    if (!publicKey.parameterSet().equals(set.publicPart())) {
      throw refusal(
          forest,
          "it is a key of " + set + ", but its public key is one of " + publicKey.parameterSet());
    }
    if (!Arrays.equals(publicKey.top().identifier(), forest.identifier())) {
      throw refusal(forest, "its public key is another key's: their identifiers differ");
    }
    byte[] root = publicKey.top().root();
    return checkedIfQuick(forest, range, root, () -> Hypertree.restore(forest, root, NOTHING));
  }

  /** Computes the root, which names the key, if that is quick. */
  static HssPrivateKey withoutPublicKey(HssForest forest, IndexRange range)
      throws InvalidKeySpecException {
    if (!isQuick(forest.set())) {
      throw refusal(
          forest,
          "it lacks its public key, and "
              + forest.set()
              + " is too tall to compute that on loading");
    }
    return checkedIfQuick(forest, range, NOTHING, () -> Hypertree.generate(forest, Progress.NONE));
  }

  private static boolean isQuick(HssParameters set) {
    return set.levels().stream().mapToLong(level -> level.chainHashes(level.leafCount())).sum()
        <= QUICK;
  }

  /**
   * Building the path of the key's next index checks each level.
   *
   * @param root the root that came with the key, or nothing
   */
  private static HssPrivateKey checkedIfQuick(
      HssForest forest, IndexRange range, byte[] root, SharedTrees.Loader loader)
      throws InvalidKeySpecException {
    Hypertree hypertree =
        SharedTrees.of(forest.digest(KeyDigest.Origin.OTHER_LIBRARY, range).add(root), loader);
    if (isQuick(forest.set())) {
      try {
        long index = Math.min(range.first(), forest.shape().capacity() - 1);
        forest.earlierSignatures().confirm(forest, hypertree, Progress.NONE);
        hypertree.path(forest, index, Progress.NONE);
      } catch (SignatureException e) {
        throw refusal(forest, String.valueOf(e.getMessage()));
      }
    }
    return new HssPrivateKey(forest, hypertree, range, true);
  }

  private static InvalidKeySpecException refusal(HssForest forest, String cause) {
    forest.wipe();
    return new InvalidKeySpecException(cause);
  }
}
