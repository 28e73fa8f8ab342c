package org.flexipq.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.flexipq.api.EngineType;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Registry;
import org.flexipq.api.SecurityLabel;

/**
 * What {@code list} says of one parameter set.
 *
 * @param isDefault whether the algorithm's name alone means this set
 */
record ListedSet(String algorithm, ParameterSet set, boolean isDefault) {
  /** A larger number of signatures is easier to read as a power of two. */
  private static final long MOST_IN_DIGITS = 1 << 20;

  /** Returns the sets of every algorithm that has key pairs, with the standard algorithms first. */
  static List<ListedSet> all() throws NoSuchAlgorithmException {
    List<ListedSet> all = new ArrayList<>();
    for (String algorithm : Registry.getAlgorithms(Registry.KEY_PAIR_GENERATOR)) {
      List<String> names = Registry.getStandardAlgParams(algorithm);
      for (String name : names) {
        if (Registry.getAlgParamSpec(name) instanceof ParameterSet chosen) {
          ParameterSet set = Registry.getKeyPairGenerator(algorithm).setOfKeys(chosen);
          all.add(new ListedSet(algorithm, set, name.equals(names.get(0))));
        }
      }
    }
    Set<String> standards =
        all.stream()
            .filter(each -> each.set.label().status() == SecurityLabel.Status.STANDARD)
            .map(ListedSet::algorithm)
            .collect(toSet());
    all.sort(comparing(each -> !standards.contains(each.algorithm)));
    return all;
  }

  /** Tells whether the word is part of a name, the purpose or the status, or is an alias. */
  boolean matches(String word) {
    String part = word.toLowerCase(Locale.ROOT);
    return Registry.getNames(Registry.KEY_PAIR_GENERATOR, word).contains(algorithm)
        || words().anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(part));
  }

  /** Returns the words by which the set can be found. */
  Stream<String> words() {
    String status = set.label().status().name().toLowerCase(Locale.ROOT);
    return Stream.of(algorithm, set.name(), purpose(), status);
  }

  /** Returns the set's row of the table. */
  List<String> cells() {
    return List.of(
        algorithm,
        set.name(),
        Integer.toString(set.publicKeySize()),
        Integer.toString(set.outputSize()),
        purpose(),
        signatures(),
        set.label() + (isDefault ? "  (default)" : ""));
  }

  /** Returns the set's JSON object. */
  Map<String, Object> fields() {
    Map<String, Object> fields = Json.of(algorithm, set);
    fields.put("default", isDefault);
    fields.put("purpose", purpose());
    set.maxSignatures().ifPresent(most -> fields.put("signatures", most));
    return fields;
  }

  /** Tells the purpose from the algorithm's engines. Any other algorithm is a cipher or a KEM. */
  private String purpose() {
    if (has(Registry.SIGNATURE)) {
      return has(Registry.IDENTIFICATION) ? "signing, login" : "signing";
    }
    return has(Registry.KEY_AGREEMENT) ? "key exchange" : "encryption";
  }

  private String signatures() {
    if (set.maxSignatures().isEmpty()) {
      return has(Registry.SIGNATURE) ? "any" : "-";
    }
    long capacity = set.maxSignatures().getAsLong();
    return capacity > MOST_IN_DIGITS && Long.bitCount(capacity) == 1
        ? "2^" + Long.numberOfTrailingZeros(capacity)
        : Long.toString(capacity);
  }

  private boolean has(EngineType<?> type) {
    return !Registry.getNames(type, algorithm).isEmpty();
  }
}
