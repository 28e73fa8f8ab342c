package org.flexipq.applet;

import javacard.framework.ISO7816;
import javacard.framework.ISOException;

/** The parameters chosen at installation, and the sizes that follow. */
final class Shape {
  /** The bytes in a node, a seed and a message. */
  static final short N = 32;

  final byte height;
  final byte layers;

  /** The top levels of each tree whose nodes are all kept. */
  final byte k;

  final byte w;
  final short treeHeight;
  final short digitBits;
  final short messageDigits;
  final short chains;
  final short indexSize;
  final short signatureSize;

  Shape(byte height, byte layers, byte k, byte w) {
    require(
        layers >= 1 && layers <= 12 && height >= layers && height <= 60 && height % layers == 0);
    this.height = height;
    this.layers = layers;
    this.k = k;
    this.w = w;
    treeHeight = (short) (height / layers);
    require(treeHeight <= 10 && k >= 0 && k <= 7 && k <= treeHeight && (w == 4 || w == 16));
    digitBits = (short) (w == 4 ? 2 : 4);
    messageDigits = (short) (w == 4 ? 128 : 64);
    chains = (short) (w == 4 ? 133 : 67);
    indexSize = layers == 1 ? 4 : (short) ((short) (height + 7) >> 3);
    short nodes = (short) (1 + layers * chains + height);
    require(nodes < 1024);
    signatureSize = (short) (indexSize + N * nodes);
  }

  static void require(boolean condition) {
    if (!condition) {
      ISOException.throwIt(ISO7816.SW_WRONG_DATA);
    }
  }
}
