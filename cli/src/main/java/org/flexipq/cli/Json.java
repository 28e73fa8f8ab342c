package org.flexipq.cli;

import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.state.IndexRange;
import org.jspecify.annotations.Nullable;

/** What {@code --json} prints. Its names are a promise, unlike the wording of the plain text. */
final class Json {
  private static final Pattern BEYOND_ASCII = Pattern.compile("[^ -~]");

  /** An array of any length, which is printed as it grows, with one object on each line. */
  static final class Array {
    private final Gson gson = writer().create();
    private final Consumer<String> out;

    /** The last object. It waits until we know whether a comma follows it. */
    private @Nullable String last;

    Array(Consumer<String> out) {
      this.out = out;
    }

    void add(Map<String, Object> fields) {
      out.accept(last == null ? "[" : last + ",");
      last = "  " + inAscii(gson.toJson(fields));
    }

    void end() {
      out.accept(last == null ? "[" : last);
      out.accept("]");
    }
  }

  private Json() {}

  static Supplier<Boolean> flag(Syntax syntax) {
    return syntax.flag("--json", "Prints JSON.");
  }

  static Stream<String> lines(Object value) {
    return writer().setPrettyPrinting().create().toJson(value).lines().map(Json::inAscii);
  }

  static Map<String, Object> of(IndexRange range) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("firstIndex", range.first());
    fields.put("endIndex", range.end());
    return fields;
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

  private static GsonBuilder writer() {
    return new GsonBuilder().disableHtmlEscaping();
  }

  /** Escapes all but printable ASCII, so that a name comes out unchanged in any locale. */
  private static String inAscii(String line) {
    return BEYOND_ASCII
        .matcher(line)
        .replaceAll(match -> Matcher.quoteReplacement(escaped(match.group())));
  }

  /** JSON escapes UTF-16 code units, of which a character has one or two. */
  private static String escaped(String character) {
    return character.chars().mapToObj("\\u%04x"::formatted).collect(joining());
  }
}
