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
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StartingPoint(
    long index, byte[] subPath, byte[] rootSignature, byte[] mainLeaf, byte[] mainPath) {
  /** Cuts up what follows the one-time signature at an index. */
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

  /** Returns as much as building the first subtree needs. */
  static StartingPoint ofSubtree(long index, byte[] subPath) {
    return new StartingPoint(index, subPath, new byte[0], new byte[0], new byte[0]);
  }
}
