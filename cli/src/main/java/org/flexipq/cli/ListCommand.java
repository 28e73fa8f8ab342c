package org.flexipq.cli;

import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The verb {@code list}. */
final class ListCommand extends Verb {
  private static final List<String> HEADINGS =
      List.of("ALGORITHM", "SET", "PUBLIC KEY", "OUTPUT", "FOR", "SIGNATURES", "SECURITY");

  private final Supplier<Optional<String>> word =
      syntax.optionalWord(
          "WORD",
          "Lists only the sets that have this word in their algorithm, name, purpose or status, such as xmss, encryption or standard.");
  private final Supplier<Boolean> json = Json.flag(syntax);

  ListCommand() {
    super(
        "Lists the parameter sets, with their purposes, sizes and security labels.",
        "PUBLIC KEY and OUTPUT are in bytes, and OUTPUT is a signature or a ciphertext. SIGNATURES is the number that one key makes.");
  }

  @Override
  int run() throws Failure, NoSuchAlgorithmException {
    List<ListedSet> sets = ListedSet.all();
    if (word.get().isPresent()) {
      sets = matching(word.get().get(), sets);
    }
    if (json.get()) {
      Json.lines(sets.stream().map(ListedSet::fields).toList()).forEach(this::say);
    } else {
      printTable(sets);
    }
    return printed();
  }

  private static List<ListedSet> matching(String typed, List<ListedSet> all) throws Failure {
    String word = TypedSets.inRegistry(typed);
    List<ListedSet> found = all.stream().filter(set -> set.matches(word)).toList();
    if (found.isEmpty()) {
      List<String> words = all.stream().flatMap(ListedSet::words).distinct().toList();
      throw new Failure("no listed set matches " + typed + Suggestions.forWord(word, words));
    }
    return found;
  }

  private void printTable(List<ListedSet> sets) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    sets.forEach(set -> rows.add(set.cells()));
    ToIntFunction<String> width =
        heading -> {
          int column = HEADINGS.indexOf(heading);
          return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
        };
    String format =
        "%%-%ds  %%-%ds  %%10s  %%7s  %%-%ds  %%10s  %%s"
            .formatted(
                width.applyAsInt("ALGORITHM"), width.applyAsInt("SET"), width.applyAsInt("FOR"));
    rows.forEach(row -> say(format.formatted(row.toArray())));
  }
}
