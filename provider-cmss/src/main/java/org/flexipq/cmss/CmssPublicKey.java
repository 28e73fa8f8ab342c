package org.flexipq.cmss;

import java.io.Serial;
import java.util.Arrays;
import java.util.OptionalLong;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.state.StatefulPublicKey;
import org.flexipq.core.hash.Fingerprints;
import org.flexipq.core.hash.Words;

/** The root of the main tree. */
final class CmssPublicKey extends FlexiPublicKey implements RawKey, StatefulPublicKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient CmssParameters set;
  private final byte[] root;
  private final String fingerprint;

  CmssPublicKey(CmssParameters set, byte[] root) {
    this.set = set;
    this.root = root;
    fingerprint = Fingerprints.of("CMSS", root);
  }

  /**
   * Tells whether a subtree's leaf leads to the root, by the rest of a signature from {@code
   * offset} on (algorithm 3.10).
   */
  boolean isReachedFrom(
      byte[] leaf, int number, byte[] rest, int offset, int height, Winternitz ots) {
    int second = offset + height * set.n();
    int subtree = Words.getIntLe(rest, second);
    if (number >>> height != 0 || subtree >>> height != 0) {
      return false;
    }
    byte[] subtreeRoot = ots.climb(leaf, number, rest, offset, height);
    byte[] mainLeaf = ots.leafFromSignature(rest, second + Integer.BYTES, ots.hash(subtreeRoot));
    return Arrays.equals(
        ots.climb(mainLeaf, subtree, rest, rest.length - height * set.n(), height), root);
  }

  /**
   * Returns the height of the trees that give a signature of this length, or 0 if no trees do. The
   * public key does not hold the height.
   */
  int heightOf(byte[] signature) {
    int height = (signature.length / 2 - Integer.BYTES) / set.n() - set.t();
    boolean fits =
        1 <= height
            && height <= CmssParameters.TALLEST
            && signature.length == set.withHeight(height).outputSize();
    return fits ? height : 0;
  }

  /** The first half of a signature starts with the leaf's number, the second with its subtree's. */
  @Override
  public OptionalLong indexOf(byte[] signature) {
    int height = heightOf(signature);
    if (height == 0) {
      return OptionalLong.empty();
    }
    int leaf = Words.getIntLe(signature, 0);
    int subtree = Words.getIntLe(signature, signature.length / 2);
    return (leaf | subtree) >>> height == 0
        ? OptionalLong.of((long) subtree << height | leaf)
        : OptionalLong.empty();
  }

  @Override
  public byte[] raw() {
    return root.clone();
  }

  @Override
  public CmssParameters parameterSet() {
    return set;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public String getAlgorithm() {
    return "CMSS";
  }

  @Override
  public byte[] getEncoded() {
    return FlexiProviderEncoding.encodePublic(set, root);
  }
}
