package org.flexipq.api.state;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.flexipq.api.internal.Failures;
import org.flexipq.api.internal.Warnings;
import org.flexipq.api.state.CounterRecord.Transfer;

/**
 * The policy for a store's journal: whether entries are written, and which failures a signer may
 * pass over. The journal's {@link Evidence} is read even if no entries are written, since another
 * signer may write them.
 */
final class Journaling {
  /** Holds the host's name, which is looked up once, when the first entry needs it. */
  private static final class Host {
    static final String NAME = lookUp();

    private static String lookUp() {
      try {
        return InetAddress.getLocalHost().getHostName();
      } catch (UnknownHostException e) {
        return "unknown";
      }
    }
  }

  private final StateStore store;
  private final boolean isOn;
  private final AtomicBoolean hasWarned;

  /** Starts with the journal off. */
  Journaling(StateStore store) {
    this(store, false, new AtomicBoolean());
  }

  private Journaling(StateStore store, boolean isOn, AtomicBoolean hasWarned) {
    this.store = store;
    this.isOn = isOn;
    this.hasWarned = hasWarned;
  }

  Journaling turnedOn() {
    return new Journaling(store, true, hasWarned);
  }

  boolean isOn() {
    return isOn;
  }

  /** Returns what a key's journal shows of its counter; nothing if the journal is unavailable. */
  Evidence evidence(String fingerprint) throws IOException {
    try {
      return Journal.of(store).evidence(fingerprint);
    } catch (Journal.UnavailableException e) {
      warnOnce(e);
      return Evidence.NONE;
    }
  }

  /** Returns the keys that have a journal; none if the journal is unavailable. */
  Set<String> fingerprints() throws IOException {
    try {
      return Journal.of(store).fingerprints();
    } catch (Journal.UnavailableException e) {
      warnOnce(e);
      return Set.of();
    }
  }

  /**
   * Writes the entry of a signature.
   *
   * @param run spent indices, of which the last is the signature's
   */
  void recordSignature(String fingerprint, IndexRange run, byte[] sha256, Optional<String> file)
      throws StateException {
    String digest = HexFormat.of().formatHex(sha256);
    append(
        new JournalEntry.Signed(fingerprint, now(), Host.NAME, user(), run.end() - 1, digest, file),
        Evidence.ofSignature(run));
  }

  /**
   * Writes one store's entry of a move.
   *
   * @param after the record that the indices have just left or joined
   */
  void recordMove(
      String fingerprint, Transfer transfer, CounterRecord after, boolean outgoing, String other)
      throws StateException {
    if (isOn) {
      List<IndexRange> indices = transfer.indices().ranges();
      append(
          new JournalEntry.Moved(fingerprint, now(), Host.NAME, user(), outgoing, indices, other),
          Evidence.ofMove(after));
    }
  }

  private void append(JournalEntry entry, Evidence evidence) throws StateException {
    try {
      Journal.of(store).append(entry, evidence);
    } catch (Journal.UnavailableException e) {
      warnOnce(e);
    } catch (IOException e) {
      throw new StateException(
          "cannot write the journal of %s in %s: %s"
              .formatted(Fingerprint.inMessage(entry.fingerprint()), store, Failures.describe(e)),
          e);
    }
  }

  private void warnOnce(Journal.UnavailableException e) {
    if (isOn && !hasWarned.getAndSet(true)) {
      Warnings.log("going on without the journal in " + store + ": " + e.getMessage());
    }
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }

  private static String user() {
    return System.getProperty("user.name");
  }
}
