package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.SphincsParameters.N;
import static org.flexipq.hashsig.sphincs.SphincsParameters.TREE_HEIGHT;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;
import org.flexipq.core.merkle.WinternitzDigits;

/** The trees of the hypertree, and their WOTS+ keys. Not thread-safe. */
final class HypertreeLayers implements AutoCloseable {
  static final int LEAVES = 1 << TREE_HEIGHT;

  /** The Winternitz parameter is w = 16, so a digit has four bits. */
  private static final int LG_W = 4;

  private static final WinternitzDigits DIGITS =
      new WinternitzDigits(WinternitzDigits.Convention.SPHINCS_256, N, LG_W);

  /** A one-time key has 67 chains: 64 for the digits of a node, and 3 for their checksum. */
  private static final int CHAINS = DIGITS.count();

  private static final int LAST_POSITION = (1 << LG_W) - 1;

  /** The masks of the levels below this one serve the L-tree. */
  private static final int FIRST_TREE_LEVEL = 7;

  final NodeHashes nodes;
  final GridLanes lanes;

  private final byte[] secretSeed;
  private final MessageDigest hash;
  private final NodeGrid chains = new NodeGrid(CHAINS, LEAVES);

  /** Keeps the array that holds SK1, and wipes it when closed. The caller must not use it again. */
  HypertreeLayers(SphincsParameters parameters, byte[] secretSeed, byte[] masks) {
    this.secretSeed = secretSeed;
    hash = parameters.newHash256();
    nodes = new NodeHashes(masks);
    lanes = new GridLanes(nodes);
  }

  /** Returns the root that one layer of a signature implies for a message. */
  static int[] rootFromSignature(NodeHashes nodes, int[] message, int leaf, ByteBuffer signature) {
    int[] digits = digits(message);
    int[][] ends = new int[CHAINS][];
    for (int i = 0; i < CHAINS; i++) {
      ends[i] = NodeHashes.read(signature);
      nodes.chain(ends[i], digits[i], LAST_POSITION);
    }
    return nodes.climb(nodes.root(ends, 0), leaf, FIRST_TREE_LEVEL, TREE_HEIGHT, signature);
  }

  /** Returns the secret seed of one key pair, for the caller to wipe. */
  int[] seed(int layer, long tree, int leaf) {
    long address = layer | tree << 4 | (long) leaf << 59;
    hash.update(secretSeed);
    byte[] seed =
        hash.digest(
            ByteBuffer.allocate(Long.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(address)
                .array());
    int[] words = NodeHashes.words(seed);
    Secret.wipe(seed);
    return words;
  }

  /** Returns all nodes of a tree: the root at 1, and the children of i at 2i and 2i + 1. */
  int[][] tree(int layer, long tree) {
    startChains(layer, tree, 0, chains);
    lanes.advance(chains, LAST_POSITION);
    for (int rows = CHAINS, level = 0; rows > 1; rows = (rows + 1) / 2, level++) {
      lanes.halve(chains, rows, level);
    }
    int[][] all = new int[2 * LEAVES][];
    System.arraycopy(chains.row(0), 0, all, LEAVES, LEAVES);
    for (int i = LEAVES - 1; i > 0; i--) {
      int childHeight = Integer.numberOfLeadingZeros(i) - Integer.numberOfLeadingZeros(LEAVES - 1);
      all[i] = nodes.parent(FIRST_TREE_LEVEL + childHeight, all[2 * i], all[2 * i + 1]);
    }
    return all;
  }

  /** Appends the one-time signature of a node. Its digits are public. */
  void sign(int layer, long tree, int leaf, int[] message, ByteBuffer signature) {
    NodeGrid starts = new NodeGrid(CHAINS, 1);
    startChains(layer, tree, leaf, starts);
    int[] digits = digits(message);
    for (int i = 0; i < CHAINS; i++) {
      int[] node = starts.get(i, 0);
      nodes.chain(node, 0, digits[i]);
      NodeHashes.write(node, signature);
    }
    starts.wipe();
  }

  @Override
  public void close() {
    Secret.wipe(secretSeed);
    nodes.wipe();
    lanes.wipe();
  }

  private void startChains(int layer, long tree, int firstLeaf, NodeGrid starts) {
    NodeGrid seeds = new NodeGrid(1, starts.columns);
    for (int column = 0; column < starts.columns; column++) {
      int[] seed = seed(layer, tree, firstLeaf + column);
      seeds.set(0, column, seed);
      Arrays.fill(seed, 0);
    }
    lanes.keyStream(seeds, column -> 0, starts);
    seeds.wipe();
  }

  /** Returns the digits that sign a node, whose words are little-endian. */
  private static int[] digits(int[] node) {
    byte[] bytes = new byte[N];
    for (int i = 0; i < node.length; i++) {
      Words.putIntLe(bytes, i * Integer.BYTES, node[i]);
    }
    return DIGITS.of(bytes);
  }
}
