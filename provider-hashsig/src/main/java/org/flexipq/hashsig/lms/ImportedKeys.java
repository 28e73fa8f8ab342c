package org.flexipq.hashsig.lms;

import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.Progress;
import org.flexipq.api.state.IndexRange;
import org.flexipq.core.merkle.Hypertree;

/**
 * Makes a key from what another library has stored, and checks its secrets against its public key.
 * That check rebuilds one tree of each level. If it is quick, it happens here. Otherwise the key
 * starts with no tree, and {@code adopt} checks it, with reports of progress.
 */
final class ImportedKeys {
  /** The most hashes that decoding a key may take. One tree of height 10 always stays below. */
  private static final long QUICK = 1 << 24;

  private ImportedKeys() {}

  /** The key keeps the forest. If this method fails, the caller must wipe it. */
  static HssPrivateKey withPublicKey(HssForest forest, IndexRange range, HssPublicKey publicKey)
      throws InvalidKeySpecException {
    HssParameters set = forest.set();
    if (!publicKey.parameterSet().equals(set.publicPart())) {
      throw new InvalidKeySpecException(
          "it is a key of " + set + ", but its public key is one of " + publicKey.parameterSet());
    }
    if (!Arrays.equals(publicKey.top().identifier(), forest.identifier())) {
      throw new InvalidKeySpecException(
          "its public key has another identifier, so they are no pair");
    }
    Hypertree hypertree = Hypertree.restore(forest, publicKey.top().root(), new byte[0]);
    return isQuick(set)
        ? checked(forest, hypertree, range)
        : new HssPrivateKey(forest, hypertree, range, true);
  }

  /**
   * Computes the root, if that is quick. The caller's duties are those of {@link #withPublicKey}.
   */
  static HssPrivateKey withoutPublicKey(HssForest forest, IndexRange range)
      throws InvalidKeySpecException {
    if (!isQuick(forest.set())) {
      throw new InvalidKeySpecException(
          "it lacks its public key, and "
              + forest.set()
              + " is too tall to compute that on loading");
    }
    return checked(forest, Hypertree.generate(forest, Progress.NONE), range);
  }

  private static boolean isQuick(HssParameters set) {
    return set.levels().stream().mapToLong(LmsParameters::chainHashes).sum() <= QUICK;
  }

  /** Builds the path of the key's next index, which checks each level. */
  private static HssPrivateKey checked(HssForest forest, Hypertree hypertree, IndexRange range)
      throws InvalidKeySpecException {
    try {
      hypertree.path(forest, Math.min(range.first(), forest.shape().capacity() - 1), Progress.NONE);
    } catch (SignatureException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
    return new HssPrivateKey(forest, hypertree, range, true);
  }
}
