package org.flexipq.cmss;

import java.util.Arrays;
import org.flexipq.api.internal.Bytes;

/**
 * The first index whose seeds a key holds, and the public values that stand in for earlier ones. Of
 * each path, only the left-hand nodes are needed.
 *
 * @param index leaf j of subtree i
 * @param subPath the path of leaf j
 * @param rootSignature main leaf i's signature of the subtree's root
 * @param mainLeaf main leaf i
 * @param mainPath its path
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record StartingPoint(
    long index, byte[] subPath, byte[] rootSignature, byte[] mainLeaf, byte[] mainPath) {
  /**
   * Takes the values from the part of the signature at {@code index} that follows its one-time
   * signature.
   */
  static StartingPoint of(CmssParameters set, long index, byte[] path, byte[] subtreeRoot) {
    int pathSize = set.height() * set.n();
    byte[] rootSignature = Bytes.slice(path, pathSize + Integer.BYTES, set.t() * set.n());
    return of(
        set,
        index,
        Arrays.copyOf(path, pathSize),
        rootSignature,
        Bytes.slice(path, path.length - pathSize, pathSize),
        subtreeRoot);
  }

  static StartingPoint of(
      CmssParameters set,
      long index,
      byte[] subPath,
      byte[] rootSignature,
      byte[] mainPath,
      byte[] subtreeRoot) {
    Winternitz ots = new Winternitz(set);
    return new StartingPoint(
        index,
        subPath,
        rootSignature,
        ots.leafFromSignature(rootSignature, 0, ots.hash(subtreeRoot)),
        mainPath);
  }

  /**
   * Returns a starting point without the main tree's values. It serves only to build the subtree.
   */
  static StartingPoint ofSubtree(long index, byte[] subPath) {
    return new StartingPoint(index, subPath, new byte[0], new byte[0], new byte[0]);
  }
}
