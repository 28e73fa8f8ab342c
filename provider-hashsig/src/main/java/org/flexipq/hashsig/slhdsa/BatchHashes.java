package org.flexipq.hashsig.slhdsa;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Batch;
import org.flexipq.core.hash.BatchHasher;
import org.flexipq.core.hash.HashChains;
import org.flexipq.core.merkle.Workers;

/** A signer's hash functions: PRF as well, and many independent calls at once. */
final class BatchHashes extends Hashes implements AutoCloseable {
  private final byte[] skSeed;
  private final HashChains chainsOfF;
  private final BatchHasher batchesOfT;

  /** Keeps SK.seed, and wipes it when closed. */
  BatchHashes(SlhDsaSet set, byte[] pkSeed, byte[] skSeed) {
    super(set, pkSeed, /* hasSecrets= */ true);
    this.skSeed = skSeed;
    chainsOfF = new HashChains(set.hashOfF, prefix(set.hashOfF), adrsSize, set.n);
    batchesOfT = new BatchHasher(set.hashOfT);
  }

  /** Runs tasks, each with hashes of its own. Only the "s" sets are slow enough to need threads. */
  void run(List<Consumer<BatchHashes>> tasks, Progress progress) {
    List<Runnable> work = tasks.stream().<Runnable>map(task -> () -> runOnCopy(task)).toList();
    Workers.runAll(work, set.isFast ? 1 : tasks.size(), progress);
  }

  /** Returns PRF(PK.seed, SK.seed, ADRS), which every set computes as F of SK.seed. */
  byte[] prf(Address adrs) {
    byte[] secret = skSeed.clone();
    f(adrs, secret, 1);
    return secret;
  }

  /** Returns T_l of each of {@code count} messages of one length. */
  byte[] t(int count, IntFunction<Address> addresses, byte[] messages) {
    int length = messages.length / count;
    int size = adrsSize + length;
    byte[] inputs = new byte[count * size];
    for (int i = 0; i < count; i++) {
      addresses.apply(i).write(inputs, i * size, set.isSha2);
      System.arraycopy(messages, i * length, inputs, i * size + adrsSize, length);
    }
    byte[] results = new byte[count * set.n];
    batchesOfT.hash(new Batch(prefix(set.hashOfT), inputs, 0, size, count, results, 0, set.n));
    return results;
  }

  /**
   * Returns the ends of chains, each of which starts at a value of PRF and takes some steps of F.
   *
   * @param chains gives the address of a chain's first step. Each further step adds 1 to the index,
   *     and PRF's address has {@code prfType} in place of the type
   */
  byte[] chainsFromSeed(int count, IntFunction<Address> chains, int prfType, int steps) {
    byte[] headers = new byte[count * adrsSize];
    for (int i = 0; i < count; i++) {
      chains.apply(i).write(headers, i * adrsSize, set.isSha2);
    }
    byte[] typeMask = new byte[adrsSize];
    new Address(0, 0, chains.apply(0).type() ^ prfType, 0, 0, 0).write(typeMask, 0, set.isSha2);
    return chainsOfF.ends(skSeed, headers, typeMask, steps);
  }

  @Override
  public void close() {
    wipe();
    Secret.wipe(skSeed);
    chainsOfF.wipe();
  }

  private void runOnCopy(Consumer<BatchHashes> task) {
    try (BatchHashes copy = new BatchHashes(set, pkSeed, skSeed.clone())) {
      task.accept(copy);
    }
  }
}
