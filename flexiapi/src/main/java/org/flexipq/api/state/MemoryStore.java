package org.flexipq.api.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A store that ends with the process. */
final class MemoryStore implements BuiltInStore {
  private final Map<String, byte[]> records = new HashMap<>();
  private final Journal journal = new MemoryJournal();

  @Override
  public synchronized Optional<byte[]> read(String fingerprint) {
    return Optional.ofNullable(records.get(fingerprint)).map(byte[]::clone);
  }

  @Override
  public synchronized boolean compareAndSet(
      String fingerprint, byte @Nullable [] expected, byte[] updated) {
    if (!Arrays.equals(records.get(fingerprint), expected)) {
      return false;
    }
    records.put(fingerprint, updated.clone());
    return true;
  }

  @Override
  public synchronized Set<String> fingerprints() {
    return Set.copyOf(records.keySet());
  }

  @Override
  public Journal journal() {
    return journal;
  }

  @Override
  public boolean isDurable() {
    return false;
  }

  @Override
  public String toString() {
    return "memory";
  }
}
