package org.flexipq.cli;

import java.util.List;
import java.util.stream.Stream;
import org.flexipq.api.Registry;

/** The names of parameter sets and of algorithms, as users type them. */
final class TypedSets {
  private TypedSets() {}

  /** Returns the name of every algorithm that has keys, and of every listed set. */
  static List<String> names() {
    return Stream.of(Registry.KEY_PAIR_GENERATOR, Registry.ALG_PARAM_SPEC)
        .flatMap(type -> Registry.getAlgorithms(type).stream())
        .distinct()
        .toList();
  }

  /**
   * Returns a name as the Registry spells it. Prose marks a superscript with a caret, as in
   * XMSS^MT, and the Registry's names leave the caret out.
   */
  static String inRegistry(String typed) {
    return typed.replace("^", "");
  }

  /** Returns the failure for a name that means no set. It suggests names that do. */
  static Failure unknown(String typed, String cause) {
    return new Failure(
        cause + Suggestions.forWord(inRegistry(typed), names()) + " (see flexipq list)");
  }
}
