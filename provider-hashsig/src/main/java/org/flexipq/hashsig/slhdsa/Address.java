package org.flexipq.hashsig.slhdsa;

import org.flexipq.core.hash.Words;

/**
 * ADRS (section 4.2), which makes each call of a hash function unique within a key.
 *
 * @param keyPair the WOTS+ or FORS key's number in its XMSS tree, or 0 in the type {@link #TREE}
 * @param height a node's height in its tree, or the number of a WOTS+ chain
 * @param index a node's number among those of its height, or the position in a WOTS+ chain
 */
record Address(int layer, long tree, int type, int keyPair, int height, int index) {
  static final int WOTS_HASH = 0;
  static final int WOTS_PK = 1;
  static final int TREE = 2;
  static final int FORS_TREE = 3;
  static final int FORS_ROOTS = 4;
  static final int WOTS_PRF = 5;
  static final int FORS_PRF = 6;

  /** Returns the address of a WOTS+ key. Layer 0 is the bottom, and {@code tree} is unsigned. */
  static Address ofKeyPair(int layer, long tree, int keyPair) {
    return new Address(layer, tree, WOTS_HASH, keyPair, 0, 0);
  }

  /** Returns the bytes in ADRS, or in the compressed ADRS^c of the SHA2 sets (section 11.2). */
  static int size(boolean isCompressed) {
    return isCompressed ? 22 : 32;
  }

  Address withType(int other) {
    return new Address(layer, tree, other, other == TREE ? 0 : keyPair, height, index);
  }

  Address at(int otherHeight, int otherIndex) {
    return new Address(layer, tree, type, keyPair, otherHeight, otherIndex);
  }

  /** Returns the address that lies so many places further along a chain or a level. */
  Address after(int places) {
    return at(height, index + places);
  }

  void write(byte[] out, int offset, boolean isCompressed) {
    if (isCompressed) {
      out[offset] = (byte) layer;
      Words.putLongBe(out, offset + 1, tree);
      out[offset + 9] = (byte) type;
    } else {
      Words.putIntBe(out, offset, layer);
      Words.putIntBe(out, offset + 4, 0); // The tree has 96 bits, and no set needs over 64.
      Words.putLongBe(out, offset + 8, tree);
      Words.putIntBe(out, offset + 16, type);
    }
    int end = offset + size(isCompressed);
    Words.putIntBe(out, end - 12, keyPair);
    Words.putIntBe(out, end - 8, height);
    Words.putIntBe(out, end - 4, index);
  }
}
