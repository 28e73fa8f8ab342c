package org.flexipq.hashsig.lms;

import static org.flexipq.hashsig.lms.LmsParameters.IDENTIFIER_SIZE;

import java.util.Arrays;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Batch;
import org.flexipq.core.hash.BatchHasher;
import org.flexipq.core.hash.HashFunction;
import org.jspecify.annotations.Nullable;

/**
 * Walks all chains of several one-time keys from the seed to their public ends (RFC 8554, appendix
 * A and algorithm 1). That is nearly all the work in a tree. The chains are independent, so they
 * run in lanes where that is faster. Not thread-safe.
 */
final class WholeChains {
  private final TreeHash hash;
  private final LmsParameters parameters;
  private final BatchHasher batches;

  /** Made at first use, because its arrays take some 70 kB. */
  private @Nullable ChainLanes lanes;

  WholeChains(TreeHash hash) {
    this.hash = hash;
    parameters = hash.parameters();
    batches = new BatchHasher(parameters.family().function());
  }

  /** Returns the p ends of each of {@code count} one-time keys, from number {@code first} on. */
  byte[] ends(byte[] seed, int first, int count) {
    if (!batches.usesLanes(count * parameters.p())) {
      return oneAtATime(seed, first, count);
    }
    if (parameters.family().function() != HashFunction.SHA_256) {
      return inBatches(seed, first, count);
    }
    lanes = lanes != null ? lanes : new ChainLanes(parameters, hash.identifier());
    return lanes.ends(seed, first, count);
  }

  void wipe() {
    batches.wipe();
    if (lanes != null) {
      lanes.wipe();
    }
  }

  private byte[] oneAtATime(byte[] seed, int first, int count) {
    int[] positions = new int[parameters.p()];
    Arrays.fill(positions, parameters.chainEnd());
    byte[][] ends = new byte[count][];
    Arrays.setAll(ends, key -> LmOts.fromSeed(hash, seed, first + key, positions));
    return Bytes.concat(ends);
  }

  /** Hashes one batch for each position. The ends replace all secrets in {@code values}. */
  private byte[] inBatches(byte[] seed, int first, int count) {
    int n = parameters.n();
    int chains = count * parameters.p();
    byte[] values = new byte[chains * n];
    byte[] inputs = new byte[chains * (TreeHash.VALUE_AT + HashFamily.LARGEST_N)];
    hashAll(inputs, first, TreeHash.DERIVATION, seed, 0, values);
    for (int j = 0; j < parameters.chainEnd(); j++) {
      hashAll(inputs, first, j, values, n, values);
    }
    Secret.wipe(inputs);
    return values;
  }

  /**
   * Sets the value of each chain to H(I || q || i || j || source).
   *
   * @param stride the bytes from one chain's source to the next, or 0 if all share the whole array
   */
  private void hashAll(byte[] inputs, int first, int j, byte[] sources, int stride, byte[] values) {
    int n = parameters.n();
    int p = parameters.p();
    int sourceLength = stride == 0 ? sources.length : stride;
    // The batch puts I before each input, so the inputs leave it out.
    int inputLength = TreeHash.VALUE_AT + sourceLength - IDENTIFIER_SIZE;
    int chains = values.length / n;
    for (int chain = 0; chain < chains; chain++) {
      int start = chain * inputLength - IDENTIFIER_SIZE;
      TreeHash.putPrefix(inputs, start, first + chain / p, chain % p);
      inputs[start + TreeHash.J_AT] = (byte) j;
      System.arraycopy(sources, chain * stride, inputs, start + TreeHash.VALUE_AT, sourceLength);
    }
    batches.hash(new Batch(hash.identifier(), inputs, 0, inputLength, chains, values, 0, n));
  }
}
