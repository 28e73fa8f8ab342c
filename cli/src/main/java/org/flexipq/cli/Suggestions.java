package org.flexipq.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the verbs or sets that a mistyped word may have meant. */
final class Suggestions {
  private static final int MOST_SHOWN = 3;

  /** A name is near a word if it differs in at most one of so many characters. */
  private static final int CHARACTERS_PER_SLIP = 3;

  /** A shorter word is the start of too many names. */
  private static final int SHORTEST_ABBREVIATION = 3;

  /** No name is half as long. A longer word is no slip, and would be slow to compare. */
  private static final int LONGEST_WORD = 100;

  private Suggestions() {}

  /** Returns a sentence to append to a message, or an empty string if no name is near the word. */
  static String forWord(String word, Collection<String> names) {
    String typed = lettersAndDigits(word);
    if (typed.length() > LONGEST_WORD) {
      return "";
    }
    TreeMap<Integer, List<String>> bySlips =
        names.stream()
            .filter(name -> !name.equals(word))
            .collect(groupingBy(name -> slips(typed, name), TreeMap::new, toList()));
    return bySlips.headMap(typed.length() / CHARACTERS_PER_SLIP, true).values().stream()
        .findFirst()
        .map(nearest -> nearest.stream().limit(MOST_SHOWN).collect(joining(" or ")))
        .map(". Did you mean %s?"::formatted)
        .orElse("");
  }

  /** Counts wrong, missing, extra and swapped characters. An abbreviation counts as one slip. */
  private static int slips(String typed, String name) {
    String meant = lettersAndDigits(name);
    int distance = new DamerauLevenshteinDistance().apply(typed, meant);
    boolean isAbbreviation = typed.length() >= SHORTEST_ABBREVIATION && meant.startsWith(typed);
    return isAbbreviation ? Math.min(distance, 1) : distance;
  }

  /** Drops what people most often get wrong in a name: its punctuation, and its letter case. */
  private static String lettersAndDigits(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
  }
}
