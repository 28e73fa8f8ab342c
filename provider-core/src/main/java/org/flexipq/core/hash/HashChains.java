package org.flexipq.core.hash;

import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * Walks many independent chains of hashes from one secret seed to their public ends. That is nearly
 * all the work in a tree of LMS or SLH-DSA. Each chain has a header of its own, and each value is
 * cut to n bytes:
 *
 * <pre>
 * value 0       = H(prefix || header XOR mask || seed)
 * value (j + 1) = H(prefix || header, with j added to its last byte || value j)
 * </pre>
 *
 * <p>Not thread-safe.
 */
public final class HashChains {
  private final HashFunction function;
  private final byte[] prefix;
  private final int headerSize;
  private final int n;
  private final BatchHasher batches;

  /** Made at first use, because its arrays take some 100 kB. */
  private @Nullable ChainEngine lanes;

  /**
   * With SHA-256, the prefix must be whole blocks, and the seed and n whole words. The header must
   * be longer than a word and end inside one, and have at most 55 bytes together with a value.
   */
  public HashChains(HashFunction function, byte[] prefix, int headerSize, int n) {
    this.function = function;
    this.prefix = prefix.clone();
    this.headerSize = headerSize;
    this.n = n;
    batches = new BatchHasher(function);
  }

  /**
   * Returns value number {@code steps} of each chain. The headers of the chains lie side by side,
   * and the mask has the size of one. Adding j to a header's last byte must not take that past 255.
   */
  public byte[] ends(byte[] seed, byte[] headers, byte[] mask, int steps) {
    if (function == HashFunction.SHA_256) {
      Sha256Chains.checkSizes(prefix.length, headerSize, seed.length);
      Sha256Chains.checkSizes(prefix.length, headerSize, n);
    }
    int count = headers.length / headerSize;
    boolean inLanes = batches.usesLanes(count);
    if (inLanes && function != HashFunction.SHA_512) {
      if (lanes == null) {
        lanes =
            function.isShake()
                ? new ShakeChains(function, prefix, headerSize, n)
                : new Sha256Chains(prefix, headerSize, n);
      }
      return lanes.ends(seed, headers, mask, steps);
    }
    byte[] values = new byte[count * n];
    deriveStarts(seed, headers, mask, values, inLanes);
    byte[] inputs = join(headers, values, n, n);
    for (int j = 0; j < steps; j++) {
      batches.hash(new Batch(prefix, inputs, 0, headerSize + n, count, values, 0, n), inLanes);
      for (int chain = 0, at = headerSize; chain < count; chain++, at += headerSize + n) {
        inputs[at - 1]++;
        System.arraycopy(values, chain * n, inputs, at, n);
      }
    }
    Secret.wipe(inputs);
    return values;
  }

  /** Overwrites whatever is left of the seed and of the values before the ends. */
  public void wipe() {
    batches.wipe();
    if (lanes != null) {
      lanes.wipe();
    }
  }

  private void deriveStarts(
      byte[] seed, byte[] headers, byte[] mask, byte[] values, boolean inLanes) {
    byte[] inputs = join(headers, seed, 0, seed.length);
    int size = headerSize + seed.length;
    for (int at = 0; at < inputs.length; at += size) {
      Words.xor(mask, 0, inputs, at, headerSize);
    }
    batches.hash(new Batch(prefix, inputs, 0, size, values.length / n, values, 0, n), inLanes);
    Secret.wipe(inputs);
  }

  /** Returns header || value for each chain. With a stride of 0, all have the same value. */
  private byte[] join(byte[] headers, byte[] values, int stride, int valueSize) {
    int count = headers.length / headerSize;
    byte[] inputs = new byte[count * (headerSize + valueSize)];
    for (int chain = 0, at = 0; chain < count; chain++, at += headerSize + valueSize) {
      System.arraycopy(headers, chain * headerSize, inputs, at, headerSize);
      System.arraycopy(values, chain * stride, inputs, at + headerSize, valueSize);
    }
    return inputs;
  }
}
