package org.flexipq.applet;

import static org.flexipq.applet.Shape.N;

import javacard.framework.JCSystem;
import javacard.framework.Util;

/**
 * An XMSS^MT private key: the layers, their signatures of each other's roots, and the counter. A
 * signature does not fit in RAM, so it is computed node by node while the host reads it.
 */
final class SigningKey {
  static final byte ABSENT = 0;
  static final byte READY = 1;
  static final byte UNPREPARED = 2;
  static final byte EXHAUSTED = 3;

  final Hashes hashes = new Hashes();

  /** The current index, as the last call of {@link #state} read it. */
  final byte[] index = JCSystem.makeTransientByteArray(Index.SIZE, JCSystem.CLEAR_ON_DESELECT);

  private final Shape shape;
  private final Wots wots;
  private final Counter counter = new Counter();
  private final Layer[] layers;

  /** For each layer but the bottom, its signature of the root below. */
  private final byte[] rootSignatures;

  /** Set last, so that a generation that loses power starts again, with new seeds. */
  private final byte[] generated = new byte[1];

  /** The r and the digest of the signature that is being read. */
  private final byte[] message =
      JCSystem.makeTransientByteArray((short) (2 * N), JCSystem.CLEAR_ON_DESELECT);

  SigningKey(Shape shape) {
    this.shape = shape;
    wots = new Wots(shape, hashes);
    layers = new Layer[shape.layers];
    for (short i = 0; i < shape.layers; i++) {
      layers[i] = new Layer(shape, hashes, wots, i);
    }
    rootSignatures = new byte[(short) (N * shape.chains * (shape.layers - 1))];
  }

  /**
   * Returns the key's state, and reads the counter into {@link #index}. That is the next index if
   * the key is ready, and otherwise the one that was spent last.
   */
  byte state() {
    boolean unspent = counter.read(index);
    if (generated[0] == 0) {
      return ABSENT;
    }
    if (unspent) {
      return READY;
    }
    for (short bit = 0; bit < shape.height; bit++) {
      if (Index.bits(index, bit, (short) 1) == 0) {
        return UNPREPARED;
      }
    }
    return EXHAUSTED;
  }

  /** Builds all trees for the current index, from the seeds. */
  void build() {
    for (short i = 0; i < shape.layers; i++) {
      layers[i].build(index);
    }
    signRoots((short) (shape.layers - 1));
    Layer top = layers[(short) (shape.layers - 1)];
    hashes.setRoot(top.rings.nodes, top.rootOffset(index));
    generated[0] = 1;
  }

  /** Spends the current index, and only then hashes the message. */
  void sign(byte[] data, short offset) {
    counter.spend();
    hashes.hashMessage(index, data, offset, message);
  }

  /**
   * Puts one node of the signature into {@link Hashes#node}. Node 0 is r. The caller must ask for
   * the nodes in order.
   */
  void signatureNode(short number) {
    if (number == 0) {
      Util.arrayCopyNonAtomic(message, (short) 0, hashes.node, (short) 0, N);
      return;
    }
    short perLayer = (short) (shape.chains + shape.treeHeight);
    short layer = (short) ((short) (number - 1) / perLayer);
    short part = (short) ((short) (number - 1) % perLayer);
    if (part >= shape.chains) {
      layers[layer].sibling(index, (short) (part - shape.chains));
    } else if (layer == 0) {
      wots.sign(layers[0].selectLeaf(index), part, message, N);
    } else {
      Util.arrayCopyNonAtomic(rootSignatures, chainOffset(layer, part), hashes.node, (short) 0, N);
    }
  }

  /**
   * Prepares the paths and root signatures of the next index, and then moves the counter to it. A
   * root is complete before it is signed, so a repeat after a loss of power signs the same root.
   */
  void prepare() {
    short top = 0;
    while (layers[top].step(index)) {
      top++;
    }
    Index.increment(index, (short) 0);
    signRoots(top);
    counter.moveTo(index);
  }

  private void signRoots(short top) {
    for (short layer = 1; layer <= top; layer++) {
      Layer below = layers[(short) (layer - 1)];
      short leaf = layers[layer].selectLeaf(index);
      for (short chain = 0; chain < shape.chains; chain++) {
        wots.sign(leaf, chain, below.rings.nodes, below.rootOffset(index));
        Util.arrayCopyNonAtomic(
            hashes.node, (short) 0, rootSignatures, chainOffset(layer, chain), N);
      }
    }
  }

  private short chainOffset(short layer, short chain) {
    return (short) (N * ((layer - 1) * shape.chains + chain));
  }
}
