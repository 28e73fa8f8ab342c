package org.flexipq.applet;

import static org.flexipq.applet.Shape.N;

import javacard.framework.JCSystem;
import javacard.framework.Util;

/** WOTS+ in the selected tree, a chain at a time, as a whole key would not fit in RAM. */
final class Wots {
  private static final short L_TREE_HEIGHT = 8;

  private final Shape shape;
  private final Hashes hashes;

  /** For each height of the L-tree, the node that waits for its right sibling. */
  private final byte[] waiting =
      JCSystem.makeTransientByteArray((short) (L_TREE_HEIGHT * N), JCSystem.CLEAR_ON_DESELECT);

  Wots(Shape shape, Hashes hashes) {
    this.shape = shape;
    this.hashes = hashes;
  }

  /**
   * Computes a leaf into {@link Hashes#node} (RFC 8391, algorithms 4 and 8). The L-tree is hashed
   * as the chains end. The last chain's node moves up unchanged where it has no sibling.
   */
  void leaf(short leaf) {
    hashes.selectLeaf(leaf);
    short last = (short) (shape.chains - 1);
    for (short chain = 0; chain <= last; chain++) {
      hashes.chain(leaf, chain, (short) (shape.w - 1));
      for (short z = 0; z < L_TREE_HEIGHT; z++) {
        short number = (short) (chain >> z);
        if ((number & 1) == 1) {
          hashes.join(Hashes.L_TREE, leaf, z, (short) (number >> 1), waiting, (short) (N * z));
        } else if (chain != last) {
          Util.arrayCopyNonAtomic(hashes.node, (short) 0, waiting, (short) (N * z), N);
          break;
        }
      }
    }
  }

  /** Computes one node of the selected leaf's signature into {@link Hashes#node} (algorithm 5). */
  void sign(short leaf, short chain, byte[] digest, short offset) {
    hashes.chain(
        leaf,
        chain,
        chain < shape.messageDigits
            ? digit(digest, offset, chain)
            : checksumDigit(digest, offset, chain));
  }

  private short digit(byte[] digest, short offset, short number) {
    short bit = (short) (number * shape.digitBits);
    short shift = (short) (8 - shape.digitBits - (bit & 7));
    return (short) ((digest[(short) (offset + (bit >> 3))] >> shift) & (shape.w - 1));
  }

  private short checksumDigit(byte[] digest, short offset, short chain) {
    short sum = 0;
    for (short i = 0; i < shape.messageDigits; i++) {
      sum = (short) (sum + shape.w - 1 - digit(digest, offset, i));
    }
    return (short)
        ((sum >> (short) (shape.digitBits * (shape.chains - 1 - chain))) & (shape.w - 1));
  }
}
