package org.flexipq.cli;

import com.google.gson.GsonBuilder;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flexipq.api.ParameterSet;

/** What {@code --json} prints. Its names are a promise, unlike the wording of the plain text. */
final class Json {
  private Json() {}

  static Supplier<Boolean> flag(Syntax syntax) {
    return syntax.flag("--json", "Prints JSON.");
  }

  static Stream<String> lines(Object value) {
    return new GsonBuilder()
        .setPrettyPrinting()
        .disableHtmlEscaping()
        .create()
        .toJson(value)
        .lines();
  }

  static Map<String, Object> of(String algorithm, ParameterSet set) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("algorithm", algorithm);
    fields.put("set", set.name());
    fields.put("status", set.label().status().name().toLowerCase(Locale.ROOT));
    fields.put("bits", set.label().bits());
    fields.put("caveat", set.label().caveat());
    fields.put("publicKeySize", set.publicKeySize());
    fields.put("outputSize", set.outputSize());
    return fields;
  }
}
