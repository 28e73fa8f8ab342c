package org.flexipq.core.hash;

/** Hashes a batch with SHAKE in lanes, as many messages at a time as {@link Sponges} holds. */
final class ShakeBatch implements BatchEngine {
  private final Sponges sponges;

  ShakeBatch(HashFunction function, EngineChoice choice) {
    sponges = new Sponges(function, choice, Sponges.CAPACITY);
  }

  @Override
  public void hash(Batch batch) {
    for (int first = 0, count; first < batch.count(); first += count) {
      count = Passes.nextSize(batch.count() - first, Sponges.CAPACITY);
      sponges.start(count).absorb(batch.prefix());
      sponges.absorbAdjacent(batch.input(), batch.inputAt(first), batch.inputLength());
      sponges.squeezeAdjacent(batch.output(), batch.outputAt(first), batch.outputLength());
    }
  }

  @Override
  public void wipe() {
    sponges.close();
  }
}
