package org.flexipq.core.hash;

/** Hashes a batch with SHAKE, one message at a time. */
final class SerialShake implements BatchEngine {
  private final Sponge sponge;

  SerialShake(HashFunction function) {
    sponge = Sponge.shake(function.blockSize(), 0);
  }

  @Override
  public void hash(Batch batch) {
    for (int i = 0; i < batch.count(); i++) {
      sponge.update(batch.prefix());
      sponge.update(batch.input(), batch.inputAt(i), batch.inputLength());
      sponge.digest(batch.output(), batch.outputAt(i), batch.outputLength());
    }
  }

  @Override
  public void wipe() {
    sponge.reset();
  }
}
