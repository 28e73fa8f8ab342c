package org.flexipq.core.hash;

import org.flexipq.api.internal.Secret;

/**
 * {@link HashChains} of SHAKE, with one chain in each of the {@link Sponges}. Headers and values
 * stay in tables of words from the seed to the public end, so no step moves single bytes.
 */
final class ShakeChains implements ChainEngine {
  private final Sponges sponges;
  private final byte[] prefix;
  private final int headerSize;
  private final int n;
  private final long[][] header;
  private final long[][] value;

  ShakeChains(HashFunction function, byte[] prefix, int headerSize, int n) {
    this.prefix = prefix;
    this.headerSize = headerSize;
    this.n = n;
    sponges = new Sponges(function);
    header = WordTables.forBytes(headerSize);
    value = WordTables.forBytes(n);
  }

  @Override
  public byte[] ends(byte[] seed, byte[] headers, byte[] mask, int steps) {
    int total = headers.length / headerSize;
    byte[] ends = new byte[total * n];
    for (int first = 0, count; first < total; first += count) {
      count = Passes.nextSize(total - first, Sponges.CAPACITY);
      WordTables.gather(headers, first * headerSize, headerSize, header, count);
      flipHeaders(mask);
      startHashes(count).absorb(seed).squeezeWords(value);
      flipHeaders(mask);
      for (int j = 0; j < steps; j++) {
        startHashes(count).absorbWords(value, n).squeezeWords(value);
        incrementHeaders();
      }
      WordTables.scatter(value, count, ends, first * n, n);
    }
    return ends;
  }

  /** The headers are public. */
  @Override
  public void wipe() {
    sponges.close();
    Secret.wipe(value);
  }

  private Sponges startHashes(int count) {
    return sponges.start(count).absorb(prefix).absorbWords(header, headerSize);
  }

  /** Applies the mask to the headers, or takes it off again. */
  private void flipHeaders(byte[] mask) {
    for (int k = 0, at = 0; k < header.length; k++, at += Long.BYTES) {
      long bits = Words.getPartialLongLe(mask, at, Math.min(Long.BYTES, headerSize - at));
      long[] word = header[k];
      for (int lane = 0; lane < word.length; lane++) {
        word[lane] ^= bits;
      }
    }
  }

  /** Adds 1 to each header's last byte. It overflows only after a chain's last step. */
  private void incrementHeaders() {
    long one = 1L << (Byte.SIZE * ((headerSize - 1) % Long.BYTES));
    long[] word = header[header.length - 1];
    for (int lane = 0; lane < word.length; lane++) {
      word[lane] += one;
    }
  }
}
