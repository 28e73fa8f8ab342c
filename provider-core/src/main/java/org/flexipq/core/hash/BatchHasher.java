package org.flexipq.core.hash;

import org.jspecify.annotations.Nullable;

/**
 * Hashes batches in lanes or one message at a time, whichever {@link EngineChoice} expects to be
 * faster. Both engines give the same digests. Not thread-safe.
 */
public final class BatchHasher {
  private final HashFunction function;
  private final EngineChoice choice;
  private final BatchEngine serial;

  /** Made at first use, because its arrays take some 70 kB. */
  private @Nullable BatchEngine lanes;

  public BatchHasher(HashFunction function) {
    this.function = function;
    choice = new EngineChoice(function);
    serial = function.isShake() ? new SerialShake(function) : new SerialSha2(function);
  }

  /**
   * Writes the digest of each message.
   *
   * @throws IllegalArgumentException if the batch asks SHA-2 for more bytes than its digest has
   */
  public void hash(Batch batch) {
    if (batch.outputLength() > function.longestDigest()) {
      throw new IllegalArgumentException(
          function.jdkName() + " has no digest of " + batch.outputLength() + " bytes");
    }
    hash(batch, usesLanes(batch.count()));
  }

  /** Hashes with an engine that the caller has chosen, once for a series of batches. */
  void hash(Batch batch, boolean inLanes) {
    if (!inLanes) {
      serial.hash(batch);
      return;
    }
    if (lanes == null) {
      lanes =
          switch (function) {
            case SHA_256 -> new Sha256Batch();
            case SHA_512 -> new Sha512Batch();
            case SHAKE128, SHAKE256 -> new ShakeBatch(function, choice);
          };
    }
    lanes.hash(batch);
  }

  /**
   * Tells whether {@code count} messages, which are about to be hashed, belong in lanes. A scheme
   * that drives {@link Sha256Lanes} itself asks this first.
   */
  public boolean usesLanes(int count) {
    return choice.usesLanes(count);
  }

  /** Overwrites whatever is left of past inputs and outputs. */
  public void wipe() {
    serial.wipe();
    if (lanes != null) {
      lanes.wipe();
    }
  }
}
