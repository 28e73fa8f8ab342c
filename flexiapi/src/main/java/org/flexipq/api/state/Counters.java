package org.flexipq.api.state;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.flexipq.api.internal.Failures;
import org.jspecify.annotations.Nullable;

/**
 * The counters of stateful keys in one {@link StateStore}, and the options for drawing from them.
 * Thread-safe. Make one and keep it: it remembers reserved blocks, and notices a store that goes
 * back in time.
 *
 * <p>With FlexiPQ's own stores, each call on a counter stops waiting 30 seconds after it began,
 * with a {@link StateException}. An interrupt ends a wait that has lasted two seconds, but never a
 * write.
 */
public final class Counters implements AutoCloseable {
  private static final String NO_KEY = "0".repeat(64);

  private final StateStore store;
  private final int largestBlock;
  private final OptionalLong warningThreshold;
  private final Journaling journaling;
  private final Map<String, Counter> counters = new ConcurrentHashMap<>();

  private Counters(
      StateStore store, int largestBlock, OptionalLong warningThreshold, Journaling journaling) {
    this.store = store;
    this.largestBlock = largestBlock;
    this.warningThreshold = warningThreshold;
    this.journaling = journaling;
  }

  /** Returns counters in a store, which reserve one index at a time and write no journal. */
  public static Counters in(StateStore store) {
    return new Counters(requireNonNull(store), 1, OptionalLong.empty(), new Journaling(store));
  }

  /**
   * Returns the counters at a location: a directory, a {@code jdbc:} URL, or {@code memory}. The
   * system properties {@code flexipq.block}, {@code flexipq.warn} and {@code flexipq.journal} set
   * their options. Equal arguments give the same object.
   */
  public static Counters at(String location) throws StateException {
    return Configuration.at(location);
  }

  /**
   * Returns the counters that keys use unless told otherwise: those given to {@link #setDefault},
   * else those {@linkplain #at at} the system property {@code flexipq.state}, else at the variable
   * {@code FLEXIPQ_STATE}, else at {@code .flexipq/state} in the user's home.
   */
  public static Counters getDefault() throws StateException {
    return Configuration.getDefault();
  }

  /** Sets the default for the whole process; null returns to the configured one. */
  public static void setDefault(@Nullable Counters counters) {
    Configuration.setDefault(counters);
  }

  /**
   * Returns counters that reserve a block of indices with each write: first 1, then 2, 4 and so on,
   * up to {@code largest}. The unused indices of a block are lost when the process ends. If the
   * process's memory is cloned, both copies sign with them.
   */
  public Counters withBlocksUpTo(int largest) {
    if (largest < 1) {
      throw new IllegalArgumentException("a block holds at least one index");
    }
    return new Counters(store, largest, warningThreshold, journaling);
  }

  /**
   * Returns counters that log a warning, to {@code org.flexipq}, when a key is down to this many
   * signatures, and again at each halving. The default is a sixteenth of the key's range.
   */
  public Counters withWarningAt(long signaturesLeft) {
    if (signaturesLeft < 0) {
      throw new IllegalArgumentException("the threshold is negative");
    }
    return new Counters(store, largestBlock, OptionalLong.of(signaturesLeft), journaling);
  }

  /**
   * Returns counters that write a {@link JournalEntry} for each signature and each move. A
   * signature is released only once its entry is durable. Two stores sign without entries, and log
   * one warning: a {@link StateStore} of your own, and a database whose role may not create or
   * write the journal's table.
   *
   * <p>With or without this option, a key refuses to sign if the store's journal shows that its
   * counter has gone back.
   */
  public Counters withJournal() {
    return new Counters(store, largestBlock, warningThreshold, journaling.turnedOn());
  }

  /**
   * Returns the status of each key in the store, in the order of their fingerprints. This needs
   * only read access.
   *
   * @throws StateException if the store is out of reach, or is one of your own, which cannot list
   *     its keys
   */
  public List<KeyStatus> status() throws StateException {
    List<KeyStatus> all = new ArrayList<>();
    for (String fingerprint : fingerprints()) {
      all.add(status(fingerprint));
    }
    return all;
  }

  /**
   * Returns the status of one key. This needs only read access.
   *
   * @param fingerprint as either half of the key pair {@linkplain
   *     org.flexipq.api.FlexiKey#fingerprint gives it}
   * @throws NoCounterException if the store has neither a counter nor a journal of the key
   */
  public KeyStatus status(String fingerprint) throws StateException {
    return new Ledger(this, Fingerprint.checked(fingerprint)).status();
  }

  /**
   * Reads one key's whole journal. This needs only read access, and works even if the counter is
   * lost or damaged.
   *
   * @param fingerprint as either half of the key pair {@linkplain
   *     org.flexipq.api.FlexiKey#fingerprint gives it}
   * @throws NoCounterException if the store has neither a counter nor a journal of the key
   * @throws StateException if the journal is damaged or out of reach, or if the store can have none
   */
  public KeyLog log(String fingerprint) throws StateException {
    return new KeyLog(store, status(fingerprint));
  }

  /** Returns the store. */
  public StateStore store() {
    return store;
  }

  /** Makes sure that the store can be reached and written, and changes no counter. */
  public void checkStore() throws StateException {
    try {
      // No record has this fingerprint, so the store checks that it could write, and writes none.
      store.compareAndSet(NO_KEY, new byte[1], new byte[1]);
    } catch (IOException e) {
      throw new StateException("cannot keep counters in " + store + ": " + Failures.describe(e), e);
    }
  }

  /**
   * Closes the store, if it is {@link AutoCloseable}. A store that was made from a database URL
   * closes its connection, and opens a new one if it is used again. So it is safe to close counters
   * that others share. A {@code DataSource} stays open.
   */
  @Override
  public void close() throws StateException {
    try {
      if (store instanceof AutoCloseable closeable) {
        closeable.close();
      }
    } catch (Exception e) {
      throw new StateException("cannot close " + store + ": " + e.getMessage(), e);
    }
  }

  @Override
  public String toString() {
    return store.toString();
  }

  Counter of(StatefulKey key) {
    return counters.computeIfAbsent(key.fingerprint(), id -> new Counter(this, id));
  }

  Journaling journaling() {
    return journaling;
  }

  int largestBlock() {
    return largestBlock;
  }

  long warningThreshold(IndexRange range) {
    return warningThreshold.orElse(range.size() / 16);
  }

  boolean adoptsForeignKeys() {
    return store.isDurable() && "foreign".equalsIgnoreCase(System.getProperty("flexipq.adopt"));
  }

  /** Returns the keys that have a counter, and those whose journal has outlived their counter. */
  private List<String> fingerprints() throws StateException {
    if (!(store instanceof BuiltInStore own)) {
      throw new StateException("only FlexiPQ's own stores can list their keys: name each key");
    }
    try {
      return Stream.concat(own.fingerprints().stream(), journaling.fingerprints().stream())
          .filter(Fingerprint::isOne)
          .distinct()
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new StateException("cannot list the keys in " + store + ": " + Failures.describe(e), e);
    }
  }
}
