package org.flexipq.core.hash;

/** Hashes a batch with SHAKE, one message at a time. */
final class SerialShake implements BatchEngine {
  private final Sponge sponge;

  SerialShake(HashFunction function) {
    sponge = Sponge.shake(function);
  }

  @Override
  public void hash(Batch batch) {
    for (int i = 0; i < batch.count(); i++) {
      sponge.absorb(batch.prefix());
      sponge.absorb(batch.input(), batch.inputAt(i), batch.inputLength());
      sponge.squeeze(batch.output(), batch.outputAt(i), batch.outputLength());
      sponge.reset();
    }
  }

  @Override
  public void wipe() {
    sponge.reset();
  }
}
