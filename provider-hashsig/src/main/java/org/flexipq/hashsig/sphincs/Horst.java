package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.SphincsParameters.N;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The few-time signature HORST: 32 of 2^16 secrets, each with its path up to one of the 64 nodes at
 * height 10. The positions are public.
 *
 * <p>The 64 subtrees under those nodes are hashed side by side, each in one column of a {@link
 * NodeGrid}. To save memory, their 1,024 leaves are built in 16 <i>bands</i> of 64 rows. Each band
 * is hashed up to one row of a second grid, which is then hashed up to the 64 nodes.
 */
final class Horst {
  private static final int REVEALED = 32;
  private static final int HEIGHT = 10;
  private static final int COLUMNS = 64;
  private static final int BAND_HEIGHT = 6;
  private static final int PATH_SIZE = (1 + HEIGHT) * N;

  private final GridLanes lanes;
  private final int[] positions;
  private final ByteBuffer paths;

  private Horst(GridLanes lanes, byte[] digest, ByteBuffer paths) {
    this.lanes = lanes;
    this.paths = paths;
    positions = positions(digest);
  }

  /** Appends the signature of a 64-byte digest, and returns the root. */
  static int[] sign(HypertreeLayers layers, int[] seed, byte[] digest, ByteBuffer signature) {
    int start = signature.position() + COLUMNS * N;
    ByteBuffer paths = signature.slice(start, REVEALED * PATH_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    int[][] tops = new Horst(layers.lanes, digest, paths).build(seed);
    for (int[] node : tops) {
      NodeHashes.write(node, signature);
    }
    signature.position(start + paths.capacity());
    return layers.nodes.root(tops, HEIGHT);
  }

  /** Returns the root that a signature implies; empty if a path does not lead to its node. */
  static Optional<int[]> rootFromSignature(NodeHashes nodes, byte[] digest, ByteBuffer signature) {
    int[][] tops = new int[COLUMNS][];
    Arrays.setAll(tops, i -> NodeHashes.read(signature));
    for (int position : positions(digest)) {
      int[] leaf = NodeHashes.read(signature);
      nodes.f(leaf);
      if (!Arrays.equals(
          nodes.climb(leaf, position, 0, HEIGHT, signature), tops[position >> HEIGHT])) {
        return Optional.empty();
      }
    }
    return Optional.of(nodes.root(tops, HEIGHT));
  }

  private int[][] build(int[] seed) {
    NodeGrid keys = new NodeGrid(1, COLUMNS);
    for (int column = 0; column < COLUMNS; column++) {
      keys.set(0, column, seed);
    }
    NodeGrid band = new NodeGrid(1 << BAND_HEIGHT, COLUMNS);
    NodeGrid upper = new NodeGrid(1 << (HEIGHT - BAND_HEIGHT), COLUMNS);
    for (int number = 0; number < upper.rows; number++) {
      int firstLeaf = number << BAND_HEIGHT;
      lanes.keyStream(keys, column -> ((column << HEIGHT) + firstLeaf) / 2, band);
      reveal(band, band.rows, 0, firstLeaf, 0);
      lanes.advance(band, 0);
      raise(band, 0, firstLeaf);
      upper.write(number, band.words, 0, 0);
    }
    keys.wipe();
    raise(upper, BAND_HEIGHT, 0);
    return upper.row(0);
  }

  /**
   * Hashes a grid's nodes, of height {@code lowest}, up to one row. On the way, it writes the nodes
   * that the paths need.
   */
  private void raise(NodeGrid grid, int lowest, int firstLeaf) {
    for (int rows = grid.rows, height = lowest; rows > 1; rows /= 2, height++) {
      reveal(grid, rows, height, firstLeaf, 1);
      lanes.halve(grid, rows, height);
    }
  }

  /**
   * For each revealed position under these rows, writes one node into the signature: the position's
   * own secret if {@code sibling} is 0, or the sibling of its ancestor at this height if it is 1.
   */
  private void reveal(NodeGrid grid, int rows, int height, int firstLeaf, int sibling) {
    for (int j = 0; j < REVEALED; j++) {
      int row = (positions[j] % (1 << HEIGHT) - firstLeaf) >> height;
      if (0 <= row && row < rows) {
        NodeHashes.write(
            grid.get(row ^ sibling, positions[j] >> HEIGHT),
            paths.position(j * PATH_SIZE + (sibling + height) * N));
      }
    }
  }

  private static int[] positions(byte[] digest) {
    ByteBuffer pairs = ByteBuffer.wrap(digest).order(ByteOrder.LITTLE_ENDIAN);
    return IntStream.range(0, REVEALED).map(j -> pairs.getChar(2 * j)).toArray();
  }
}
