package org.flexipq.api.state;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns system properties, the environment and locations into {@link Counters}. */
final class Configuration {
  private record Choice(String location, String block, String warn, String journal) {}

  /**
   * Matches what is probably a mistyped database, and not a directory: a URL without {@code jdbc:},
   * a list of settings with a password, or {@code user:password@host}. A location that starts like
   * a path, with a dot, a slash or a drive's letter, matches only if it holds "://" or "password=".
   */
  private static final Pattern MISTYPED_DATABASE =
      Pattern.compile(
          "(?is)://|password=|^(?![./\\\\]|[a-z]:[\\\\/])(.*(password|pwd)\\s*=|[^/\\\\:]*+:.*@)");

  private static final StateStore MEMORY = StateStore.inMemory();
  private static final Map<Choice, Counters> OPEN = new HashMap<>();
  private static volatile @Nullable Counters chosen;

  private Configuration() {}

  static void setDefault(@Nullable Counters counters) {
    chosen = counters;
  }

  static Counters getDefault() throws StateException {
    Counters counters = chosen;
    if (counters != null) {
      return counters;
    }
    for (String location :
        Arrays.asList(System.getProperty("flexipq.state"), System.getenv("FLEXIPQ_STATE"))) {
      if (location != null && !location.isBlank()) {
        return at(location);
      }
    }
    Path home = Path.of(System.getProperty("user.home"));
    if (!home.isAbsolute()) {
      throw new StateException("this user has no home for counters: set FLEXIPQ_STATE");
    }
    return at(home.resolve(".flexipq").resolve("state").toString());
  }

  static synchronized Counters at(String location) throws StateException {
    Choice choice =
        new Choice(
            location,
            System.getProperty("flexipq.block", "1"),
            System.getProperty("flexipq.warn", ""),
            System.getProperty("flexipq.journal", "false"));
    Counters counters = OPEN.get(choice);
    if (counters == null) {
      counters = withOptions(Counters.in(store(location)), choice);
      OPEN.put(choice, counters);
    }
    return counters;
  }

  private static StateStore store(String location) throws StateException {
    if (location.equalsIgnoreCase("memory")) {
      return MEMORY;
    }
    if (location.regionMatches(true, 0, "jdbc:", 0, 5)) {
      try {
        return StateStore.inDatabase(location);
      } catch (IllegalArgumentException e) {
        throw new StateException(Objects.toString(e.getMessage()), e);
      } catch (NoClassDefFoundError e) {
        throw new StateException(
            "JDBC is out of this class loader's sight: give keytool -J--add-modules=java.se -J-cp -JFILE.jar in place of -providerpath",
            e);
      }
    }
    if (location.isBlank() || MISTYPED_DATABASE.matcher(location).find()) {
      // Not quoted: a mistyped database URL may hold a password.
      throw new StateException(
          "a state store is a directory, the word memory, or a URL such as jdbc:postgresql://HOST/DATABASE. Start a directory with ./ if it looks like user:password@host");
    }
    if (location.startsWith("~")) {
      throw new StateException("the ~ in " + location + " was not expanded: write the whole path");
    }
    try {
      return StateStore.inDirectory(Path.of(location));
    } catch (InvalidPathException e) {
      throw new StateException("the state directory has no valid name: " + e.getReason(), e);
    }
  }

  private static Counters withOptions(Counters plain, Choice choice) throws StateException {
    boolean keepsJournal = choice.journal.equalsIgnoreCase("true");
    if (!keepsJournal && !choice.journal.equalsIgnoreCase("false")) {
      throw new StateException("flexipq.journal must be true or false");
    }
    try {
      Counters counters =
          (keepsJournal ? plain.withJournal() : plain)
              .withBlocksUpTo(Integer.parseInt(choice.block));
      return choice.warn.isEmpty() ? counters : counters.withWarningAt(Long.parseLong(choice.warn));
    } catch (IllegalArgumentException e) {
      throw new StateException(
          "flexipq.block must be a number from 1, and flexipq.warn one from 0: " + e.getMessage(),
          e);
    }
  }
}
