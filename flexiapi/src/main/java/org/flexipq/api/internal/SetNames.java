package org.flexipq.api.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.flexipq.api.ParameterSet;
import org.jspecify.annotations.Nullable;

/** Turns the names of one scheme's parameter sets into the sets, and loads none before that. */
final class SetNames {
  /** The names of each listed set, the standard one first. */
  private final List<List<String>> names;

  private final Function<String, ParameterSet> listedSet;
  private final List<Unlisted> unlisted;
  private final boolean isRestricted;

  /** The sets that a scheme makes from their names, all of which start with the prefix. */
  record Unlisted(String prefix, Function<String, ParameterSet> parser) {
    boolean covers(String name) {
      return name.regionMatches(true, 0, prefix, 0, prefix.length());
    }
  }

  SetNames(
      List<List<String>> names,
      Function<String, ParameterSet> listedSet,
      List<Unlisted> unlisted,
      boolean isRestricted) {
    this.names = names;
    this.listedSet = listedSet;
    this.unlisted = unlisted;
    this.isRestricted = isRestricted;
  }

  static IllegalArgumentException unknown(String name) {
    return new IllegalArgumentException("no parameter set is named " + name);
  }

  List<String> listed() {
    List<String> listed = new ArrayList<>();
    for (List<String> ofSet : names) {
      listed.add(ofSet.get(0));
    }
    return listed;
  }

  /** Tells from the name alone whether {@link #named} could know it. */
  boolean mayInclude(String name) {
    return namesOf(name) != null || unlistedOf(name) != null;
  }

  ParameterSet named(String name) {
    List<String> ofSet = namesOf(name);
    if (ofSet != null) {
      return listedSet.apply(ofSet.get(0));
    }
    Unlisted kind = unlistedOf(name);
    if (kind != null) {
      return kind.parser.apply(name);
    }
    throw unknown(name);
  }

  boolean allows(ParameterSet set) {
    return !isRestricted || namesOf(set.name()) != null;
  }

  SetNames only(String set) {
    return new SetNames(List.of(requireNonNull(namesOf(set))), listedSet, List.of(), true);
  }

  private @Nullable Unlisted unlistedOf(String name) {
    for (Unlisted kind : unlisted) {
      if (kind.covers(name)) {
        return kind;
      }
    }
    return null;
  }

  private @Nullable List<String> namesOf(String name) {
    for (List<String> ofSet : names) {
      for (String each : ofSet) {
        if (each.equalsIgnoreCase(name)) {
          return ofSet;
        }
      }
    }
    return null;
  }
}
