package org.flexipq.api.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Journals that end with the process. */
final class MemoryJournal implements Journal {
  private final Map<String, List<JournalEntry>> entries = new HashMap<>();
  private final Map<String, Evidence> evidenceOfAll = new HashMap<>();

  @Override
  public synchronized Evidence evidence(String fingerprint) {
    return evidenceOfAll.getOrDefault(fingerprint, Evidence.NONE);
  }

  @Override
  public synchronized void append(JournalEntry entry, Evidence evidence) {
    entries.computeIfAbsent(entry.fingerprint(), unused -> new ArrayList<>()).add(entry);
    evidenceOfAll.merge(entry.fingerprint(), evidence, Evidence::plus);
  }

  @Override
  public long read(String fingerprint, Consumer<JournalEntry> reader) {
    snapshot(fingerprint).forEach(reader);
    return 0;
  }

  @Override
  public synchronized Set<String> fingerprints() {
    return Set.copyOf(entries.keySet());
  }

  private synchronized List<JournalEntry> snapshot(String fingerprint) {
    return List.copyOf(entries.getOrDefault(fingerprint, List.of()));
  }
}
