package org.flexipq.hashsig.xmss;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Passes;
import org.flexipq.core.hash.Sha256;
import org.flexipq.core.hash.Sha256Lanes;

/**
 * {@link ChainLanes} for SHA2_256.
 *
 * <p>A step (RFC 8391, algorithm 2) is three hashes of 96 bytes, so of two blocks each. PRF's first
 * block is the same for a whole key, and is compressed once. That leaves four blocks for a step:
 *
 * <pre>
 *         first block                  second block
 * mask    toByte(3, 32) || PUB_SEED    address, keyAndMask = 1 || padding
 * key     toByte(3, 32) || PUB_SEED    address, keyAndMask = 0 || padding
 * F       toByte(0, 32) || key         value XOR mask          || padding
 * </pre>
 */
final class Sha256ChainLanes implements ChainLanes {
  private static final int WORDS = 8;

  /** PRF and F both hash 96 bytes, so their last blocks end alike. */
  private static final int[] PADDING = {0x80000000, 0, 0, 0, 0, 0, 0, 8 * 96};

  private final Sha256Lanes sha = new Sha256Lanes();
  private final int[] prfMidstate;
  private final int[] initialState = Sha256.midstate(new byte[0]);
  private final int len;
  private final int[][] value = Sha256Lanes.newWords(WORDS);
  private final int[][] leafAndChain = Sha256Lanes.newWords(2);

  Sha256ChainLanes(byte[] prefixOfPrf, int len) {
    prfMidstate = Sha256.midstate(prefixOfPrf);
    this.len = len;
  }

  @Override
  public void walk(byte[] values, Address address, int firstLeaf, int steps) {
    int chains = values.length / 32;
    for (int first = 0, count; first < chains; first += count) {
      count = Passes.nextSize(chains - first, Sha256Lanes.CAPACITY);
      for (int i = 0; i < count; i++) {
        leafAndChain[0][i] = firstLeaf + (first + i) / len;
        leafAndChain[1][i] = (first + i) % len;
      }
      for (int j = 0; j < WORDS; j++) {
        Sha256Lanes.gather(values, 32 * first + 4 * j, 32, value[j], count);
      }
      for (int position = 0; position < steps; position++) {
        step(address, position, count);
      }
      for (int j = 0; j < WORDS; j++) {
        Sha256Lanes.scatter(value[j], count, values, 32 * first + 4 * j, 32);
      }
    }
  }

  @Override
  public void wipe() {
    sha.wipe();
    Secret.wipe(value);
  }

  /** value = F(key, value XOR mask), where F hashes 32 zero bytes, the key and its input. */
  private void step(Address address, int position, int count) {
    prf(address, position, 1, count);
    for (int j = 0; j < WORDS; j++) {
      xor(value[j], sha.state()[j]);
    }
    prf(address, position, 0, count);
    for (int j = 0; j < WORDS; j++) {
      Arrays.fill(sha.block()[j], 0);
      copy(sha.state()[j], sha.block()[WORDS + j]);
    }
    sha.start(initialState);
    sha.compress(count);
    for (int j = 0; j < WORDS; j++) {
      copy(value[j], sha.block()[j]);
    }
    compressLastBlock(count);
    for (int j = 0; j < WORDS; j++) {
      copy(sha.state()[j], value[j]);
    }
  }

  /** Leaves PRF(PUB_SEED, address) in the state. The address is eight words (section 2.5). */
  private void prf(Address address, int position, int keyAndMask, int count) {
    int[][] block = sha.block();
    Arrays.fill(block[0], address.layer());
    Arrays.fill(block[1], (int) (address.tree() >>> 32));
    Arrays.fill(block[2], (int) address.tree());
    Arrays.fill(block[3], Address.ONE_TIME_KEY);
    copy(leafAndChain[0], block[4]);
    copy(leafAndChain[1], block[5]);
    Arrays.fill(block[6], position);
    Arrays.fill(block[7], keyAndMask);
    sha.start(prfMidstate);
    compressLastBlock(count);
  }

  private void compressLastBlock(int count) {
    for (int j = 0; j < WORDS; j++) {
      Arrays.fill(sha.block()[WORDS + j], PADDING[j]);
    }
    sha.compress(count);
  }

  private static void copy(int[] from, int[] to) {
    System.arraycopy(from, 0, to, 0, from.length);
  }

  private static void xor(int[] value, int[] mask) {
    for (int i = 0; i < value.length; i++) {
      value[i] ^= mask[i];
    }
  }
}
