package org.flexipq.applet;

import static org.flexipq.applet.Shape.N;

import javacard.framework.JCSystem;
import javacard.framework.Util;
import javacard.security.MessageDigest;
import javacard.security.RandomData;

/**
 * The seeds, and RFC 8391's keyed hashes (section 5.1). All hashing is from RAM to RAM, which is
 * fastest.
 */
final class Hashes {
  static final byte ONE_TIME_KEY = 0;
  static final byte L_TREE = 1;
  static final byte HASH_TREE = 2;

  private static final short SECRET_SEED = 0;
  private static final short SECRET_PRF = N;
  private static final short ROOT = 2 * N;
  private static final short PUBLIC_SEED = 3 * N;

  /** A hash's input is toByte(function, 32) || key || data. These are the three offsets. */
  private static final short FUNCTION = N - 1;

  private static final short KEY = N;
  private static final short DATA = 2 * N;

  private static final byte F = 0;
  private static final byte H = 1;
  private static final byte H_MSG = 2;
  private static final byte PRF = 3;

  /** The working node. Most methods here take their input from it, and leave their result in it. */
  final byte[] node = JCSystem.makeTransientByteArray(N, JCSystem.CLEAR_ON_DESELECT);

  private final byte[] keys = new byte[4 * N];
  private final byte[] input =
      JCSystem.makeTransientByteArray((short) (4 * N), JCSystem.CLEAR_ON_DESELECT);

  /** The input of PRF(public seed, address), which gives each hash its key and its masks. */
  private final byte[] maskInput =
      JCSystem.makeTransientByteArray((short) (3 * N), JCSystem.CLEAR_ON_DESELECT);

  private final byte[] leafSeed = JCSystem.makeTransientByteArray(N, JCSystem.CLEAR_ON_DESELECT);
  private final MessageDigest sha256 = MessageDigest.getInstance(MessageDigest.ALG_SHA_256, false);

  @SuppressWarnings("deprecation") // Version 3.0.4 has nothing newer.
  private final RandomData random = RandomData.getInstance(RandomData.ALG_SECURE_RANDOM);

  @SuppressWarnings("deprecation")
  void drawSeeds() {
    random.generateData(keys, (short) 0, (short) keys.length);
  }

  void setRoot(byte[] source, short offset) {
    Util.arrayCopyNonAtomic(source, offset, keys, ROOT, N);
  }

  /** Writes the root and the public seed. */
  void publicKey(byte[] out, short offset) {
    Util.arrayCopyNonAtomic(keys, ROOT, out, offset, (short) (2 * N));
  }

  /** Sets the address to a layer's tree number {@code index >> shift}, or to the tree after it. */
  void selectTree(short layer, byte[] index, short shift, boolean next) {
    maskInput[FUNCTION] = PRF;
    Util.arrayCopyNonAtomic(keys, PUBLIC_SEED, maskInput, KEY, N);
    maskInput[DATA + 3] = (byte) layer;
    Index.shiftRight(index, shift, maskInput, (short) (DATA + 4));
    if (next) {
      Index.increment(maskInput, (short) (DATA + 4));
    }
  }

  /**
   * Derives the seed of a one-time key, as PRF(secret seed, address). That is the classic
   * derivation, which XMSS's reference code used when the thesis was written.
   */
  void selectLeaf(short leaf) {
    address(ONE_TIME_KEY, leaf, (short) 0, (short) 0);
    startPrf(keys, SECRET_SEED);
    Util.arrayCopyNonAtomic(maskInput, DATA, input, DATA, N);
    sha256.doFinal(input, (short) 0, (short) (3 * N), leafSeed, (short) 0);
  }

  /**
   * Sets {@link #node} to the secret start of a chain of the selected leaf, advanced by some steps.
   */
  void chain(short leaf, short chain, short steps) {
    startPrf(leafSeed, (short) 0);
    Util.setShort(input, (short) (DATA + N - 2), chain);
    sha256.doFinal(input, (short) 0, (short) (3 * N), node, (short) 0);
    input[FUNCTION] = F;
    for (short step = 0; step < steps; step++) {
      address(ONE_TIME_KEY, leaf, chain, step);
      drawKey();
      mask((byte) 1, node, (short) 0);
      sha256.doFinal(input, (short) 0, (short) (3 * N), node, (short) 0);
    }
  }

  /** Replaces {@link #node}, a right-hand child, by its parent (RFC 8391, algorithm 7). */
  void join(byte type, short leaf, short height, short parent, byte[] left, short offset) {
    address(type, leaf, height, parent);
    input[FUNCTION] = H;
    drawKey();
    mask((byte) 1, left, offset);
    mask((byte) 2, node, (short) 0);
    sha256.doFinal(input, (short) 0, (short) (4 * N), node, (short) 0);
  }

  /** Writes r, and then the digest that the one-time key of this index signs. */
  void hashMessage(byte[] index, byte[] message, short offset, byte[] out) {
    startPrf(keys, SECRET_PRF);
    Util.arrayCopyNonAtomic(index, (short) 0, input, (short) (DATA + N - Index.SIZE), Index.SIZE);
    sha256.doFinal(input, (short) 0, (short) (3 * N), out, (short) 0);
    input[FUNCTION] = H_MSG;
    Util.arrayCopyNonAtomic(out, (short) 0, input, KEY, N);
    Util.arrayCopyNonAtomic(input, DATA, input, (short) (DATA + N), N);
    Util.arrayCopyNonAtomic(keys, ROOT, input, DATA, N);
    sha256.update(input, (short) 0, (short) (4 * N));
    sha256.doFinal(message, offset, N, out, N);
  }

  /** Clears the secrets in RAM, except {@link #node}, which a response may still need. */
  void wipe() {
    Util.arrayFillNonAtomic(input, (short) 0, (short) input.length, (byte) 0);
    Util.arrayFillNonAtomic(leafSeed, (short) 0, N, (byte) 0);
  }

  private void startPrf(byte[] key, short offset) {
    input[FUNCTION] = PRF;
    Util.arrayCopyNonAtomic(key, offset, input, KEY, N);
    Util.arrayFillNonAtomic(input, DATA, N, (byte) 0);
  }

  private void address(byte type, short first, short second, short third) {
    maskInput[DATA + 15] = type;
    Util.setShort(maskInput, (short) (DATA + 18), first);
    Util.setShort(maskInput, (short) (DATA + 22), second);
    Util.setShort(maskInput, (short) (DATA + 26), third);
    maskInput[DATA + 31] = 0;
  }

  private void drawKey() {
    sha256.doFinal(maskInput, (short) 0, (short) (3 * N), input, KEY);
  }

  /**
   * Writes a value XOR its mask as the first ({@code which} = 1) or second (2) node of the data.
   */
  private void mask(byte which, byte[] value, short offset) {
    short at = (short) (KEY + N * which);
    maskInput[DATA + 31] = which;
    sha256.doFinal(maskInput, (short) 0, (short) (3 * N), input, at);
    for (short from = offset, end = (short) (at + N); at < end; at++, from++) {
      input[at] = (byte) (input[at] ^ value[from]);
    }
  }
}
