package org.flexipq.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.JournalEntry;

/** The objects that {@code log --json} prints. */
final class LogJson {
  private LogJson() {}

  static Map<String, Object> of(JournalEntry entry) {
    if (entry instanceof JournalEntry.Signed signed) {
      Map<String, Object> fields = withOrigin("signature", entry);
      fields.put("index", signed.index());
      fields.put("sha256", signed.sha256());
      signed.file().ifPresent(file -> fields.put("file", file));
      return fields;
    }
    JournalEntry.Moved moved = (JournalEntry.Moved) entry;
    Map<String, Object> fields = withOrigin("move", entry);
    fields.put("indices", moved.indices().stream().map(Json::of).toList());
    fields.put(moved.outgoing() ? "to" : "from", moved.otherStore());
    return fields;
  }

  static Map<String, Object> withoutEntry(String fingerprint, IndexRange gap) {
    Map<String, Object> fields = start("spent without entry", fingerprint);
    fields.putAll(Json.of(gap));
    return fields;
  }

  private static Map<String, Object> withOrigin(String type, JournalEntry entry) {
    Map<String, Object> fields = start(type, entry.fingerprint());
    fields.put("time", entry.time().toString());
    fields.put("host", entry.host());
    fields.put("user", entry.user());
    return fields;
  }

  private static Map<String, Object> start(String type, String fingerprint) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("type", type);
    fields.put("fingerprint", fingerprint);
    return fields;
  }
}
