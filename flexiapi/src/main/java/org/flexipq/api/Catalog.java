package org.flexipq.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The algorithms of one engine type, by name. Thread-safe. */
final class Catalog {
  private record Entry(Supplier<?> supplier, List<String> names) {}

  private final Map<String, Entry> byName = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();

  static String normalize(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  /** Adds an algorithm. One that had any of its names loses them, and keeps its others. */
  synchronized void add(Supplier<?> supplier, List<String> names) {
    Entry entry = new Entry(supplier, new ArrayList<>());
    for (String name : names) {
      Entry former = byName.put(normalize(name), entry);
      if (former != null) {
        former.names.removeIf(name::equalsIgnoreCase);
        entries.removeIf(each -> each.names.isEmpty());
      }
      entry.names.add(name);
    }
    entries.add(entry);
  }

  synchronized Optional<Supplier<?>> find(String name) {
    return Optional.ofNullable(byName.get(normalize(name))).map(Entry::supplier);
  }

  synchronized List<String> algorithms() {
    return entries.stream().map(entry -> entry.names.get(0)).toList();
  }

  synchronized List<String> names(String name) {
    Entry entry = byName.get(normalize(name));
    return entry == null ? List.of() : List.copyOf(entry.names);
  }
}
