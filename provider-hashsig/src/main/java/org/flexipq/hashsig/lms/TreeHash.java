package org.flexipq.hashsig.lms;

import static org.flexipq.hashsig.lms.LmsParameters.IDENTIFIER_SIZE;

import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/**
 * Hashes the strings of one tree, one at a time. Not thread-safe.
 *
 * <p>Each string starts with the tree's identifier I, a number of 4 bytes and a tag of 2. So no two
 * hashes, in any tree, have the same prefix (RFC 8554, section 9.1):
 *
 * <pre>
 *                   number   tag       rest
 * a secret      I   q        i         0xff || SEED
 * a chain step  I   q        i         j || tmp
 * K             I   q        D_PBLC    the ends of all chains
 * Q             I   q        D_MESG    C || message
 * a leaf        I   r        D_LEAF    K
 * a parent      I   r        D_INTR    T[2r] || T[2r + 1]
 * </pre>
 *
 * <p>Here q counts the leaves from 0. The number r counts all nodes: the root T[1] comes first, and
 * leaf q is T[2^h + q].
 */
final class TreeHash {
  /** Takes the place of j when a secret is derived (appendix A). No step has this j. */
  static final int DERIVATION = 0xff;

  private static final int D_PBLC = 0x8080;
  private static final int D_MESG = 0x8181;
  private static final int D_LEAF = 0x8282;
  private static final int D_INTR = 0x8383;

  // Where the parts of a chain step begin.
  static final int NUMBER_AT = IDENTIFIER_SIZE;
  static final int TAG_AT = NUMBER_AT + Integer.BYTES;
  static final int J_AT = TAG_AT + Short.BYTES;
  static final int VALUE_AT = J_AT + 1;

  private final LmsParameters parameters;
  private final int n;
  private final TruncatedHash hash;

  /** Holds one step. Each hash lands on the value, and so is in place for the next step. */
  private final byte[] buffer;

  TreeHash(LmsParameters parameters, byte[] identifier) {
    this.parameters = parameters;
    n = parameters.n();
    hash = TruncatedHash.of(parameters.family());
    buffer = Arrays.copyOf(identifier, VALUE_AT + HashFamily.LARGEST_N);
  }

  /** Writes the number and the tag of the string whose identifier would be at {@code start}. */
  static void putPrefix(byte[] bytes, int start, int number, int tag) {
    Words.putIntBe(bytes, start + NUMBER_AT, number);
    bytes[start + TAG_AT] = (byte) (tag >>> Byte.SIZE);
    bytes[start + TAG_AT + 1] = (byte) tag;
  }

  LmsParameters parameters() {
    return parameters;
  }

  byte[] identifier() {
    return Arrays.copyOf(buffer, IDENTIFIER_SIZE);
  }

  /** Writes the secret H(I || q || i || 0xff || SEED) at {@code offset} (appendix A). */
  void derive(byte[] seed, int q, int i, byte[] output, int offset) {
    putPrefix(buffer, 0, q, i);
    System.arraycopy(seed, 0, buffer, VALUE_AT, seed.length);
    step(DERIVATION, seed.length);
    System.arraycopy(buffer, VALUE_AT, output, offset, n);
  }

  /** Takes the value at {@code offset} from one position of chain i to a later one, in place. */
  void chain(int q, int i, int from, int to, byte[] values, int offset) {
    putPrefix(buffer, 0, q, i);
    System.arraycopy(values, offset, buffer, VALUE_AT, n);
    for (int j = from; j < to; j++) {
      step(j, n);
    }
    System.arraycopy(buffer, VALUE_AT, values, offset, n);
  }

  /** Returns a digest that gives Q once it has read the message. Q is its first n bytes. */
  MessageDigest messageHash(int q, byte[] randomizer) {
    putPrefix(buffer, 0, q, D_MESG);
    MessageDigest digest = parameters.family().function().newDigest(n);
    digest.update(buffer, 0, J_AT);
    digest.update(randomizer);
    return digest;
  }

  /** Returns K, the public key of one-time key q, from the p ends of its chains (algorithm 1). */
  byte[] oneTimePublicKey(int q, byte[] ends, int offset) {
    return hash(q, D_PBLC, ends, offset, parameters.p() * n);
  }

  /** Returns the leaf of one-time key q (section 5.3). */
  byte[] leaf(int q, byte[] oneTimePublicKey) {
    return hash(parameters.leafCount() + q, D_LEAF, oneTimePublicKey, 0, n);
  }

  /** Returns node T[r], from its two children at {@code offset} (section 5.3). */
  byte[] parent(int r, byte[] children, int offset) {
    return hash(r, D_INTR, children, offset, 2 * n);
  }

  /** Returns the root that leaf q and its authentication path imply (algorithm 6a, step 4). */
  byte[] root(int q, byte[] leaf, byte[] path) {
    byte[] node = leaf;
    byte[] children = new byte[2 * n];
    for (int r = parameters.leafCount() + q, i = 0; r > 1; r /= 2, i++) {
      int side = r % 2;
      System.arraycopy(node, 0, children, side * n, n);
      System.arraycopy(path, i * n, children, (1 - side) * n, n);
      node = parent(r / 2, children, 0);
    }
    return node;
  }

  /** Overwrites what is left of past secrets. The object must not be used again. */
  void wipe() {
    hash.wipe();
    Secret.wipe(buffer);
  }

  /** Replaces the value in the buffer by H(I || q || i || j || value). */
  private void step(int j, int valueLength) {
    buffer[J_AT] = (byte) j;
    hash.update(buffer, 0, VALUE_AT + valueLength);
    hash.finish(buffer, VALUE_AT);
  }

  private byte[] hash(int number, int tag, byte[] rest, int offset, int length) {
    putPrefix(buffer, 0, number, tag);
    hash.update(buffer, 0, J_AT);
    hash.update(rest, offset, length);
    hash.finish(buffer, VALUE_AT);
    return Arrays.copyOfRange(buffer, VALUE_AT, VALUE_AT + n);
  }
}
