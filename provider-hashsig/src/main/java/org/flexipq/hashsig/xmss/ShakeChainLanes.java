package org.flexipq.hashsig.xmss;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Passes;
import org.flexipq.core.hash.Sponges;
import org.flexipq.core.hash.WordTables;
import org.flexipq.core.hash.Words;

/**
 * {@link ChainLanes} for the sets with SHAKE. A step (RFC 8391, algorithm 2) is three hashes:
 *
 * <pre>
 * mask    toByte(3) || PUB_SEED || address with keyAndMask = 1
 * key     toByte(3) || PUB_SEED || address with keyAndMask = 0
 * F       toByte(0) || key || value XOR mask
 * </pre>
 *
 * <p>An address is four words of 8 bytes (section 2.5). Only the third, which has the numbers of
 * the leaf and of the chain, differs from lane to lane.
 */
final class ShakeChainLanes implements ChainLanes {
  private static final int LEAF_AT = 2 * Long.BYTES;
  private static final int POSITION_AT = 3 * Long.BYTES;

  private final Sponges sponges;
  private final byte[] prefixOfPrf;
  private final byte[] prefixOfF;
  private final int n;
  private final int len;
  private final long[][] value;
  private final long[][] maskOrKey;
  private final long[][] leafAndChain = WordTables.forBytes(Long.BYTES);

  ShakeChainLanes(XmssHash hash, byte[] prefixOfPrf, byte[] prefixOfF, int len) {
    this.prefixOfPrf = prefixOfPrf;
    this.prefixOfF = prefixOfF;
    this.len = len;
    n = hash.n();
    sponges = new Sponges(hash.function());
    value = WordTables.forBytes(n);
    maskOrKey = WordTables.forBytes(n);
  }

  @Override
  public void walk(byte[] values, Address address, int firstLeaf, int steps) {
    int chains = values.length / n;
    byte[] bytes = new byte[Address.SIZE];
    for (int first = 0, count; first < chains; first += count) {
      count = Passes.nextSize(chains - first, Sponges.CAPACITY);
      for (int i = 0; i < count; i++) {
        int leaf = firstLeaf + (first + i) / len;
        address.write(bytes, 0, Address.ONE_TIME_KEY, leaf, (first + i) % len, 0, 0);
        leafAndChain[0][i] = Words.getLongLe(bytes, LEAF_AT);
      }
      WordTables.gather(values, first * n, n, value, count);
      for (int position = 0; position < steps; position++) {
        step(address, position, count);
      }
      WordTables.scatter(value, count, values, first * n, n);
    }
  }

  /** Masks and keys are public. */
  @Override
  public void wipe() {
    sponges.close();
    Secret.wipe(value);
  }

  private void step(Address address, int position, int count) {
    prf(address, position, 1, count);
    for (int j = 0; j < value.length; j++) {
      xor(value[j], maskOrKey[j]);
    }
    prf(address, position, 0, count);
    sponges.start(count).absorb(prefixOfF).absorbWords(maskOrKey, n).absorbWords(value, n);
    sponges.squeezeWords(value);
  }

  /** Leaves PRF(PUB_SEED, address) in {@link #maskOrKey}. */
  private void prf(Address address, int position, int keyAndMask, int count) {
    byte[] shared = new byte[Address.SIZE];
    address.write(shared, 0, Address.ONE_TIME_KEY, 0, 0, position, keyAndMask);
    sponges.start(count).absorb(prefixOfPrf).absorb(Arrays.copyOf(shared, LEAF_AT));
    sponges.absorbWords(leafAndChain, Long.BYTES);
    sponges.absorb(Arrays.copyOfRange(shared, POSITION_AT, Address.SIZE)).squeezeWords(maskOrKey);
  }

  private static void xor(long[] value, long[] mask) {
    for (int i = 0; i < value.length; i++) {
      value[i] ^= mask[i];
    }
  }
}
