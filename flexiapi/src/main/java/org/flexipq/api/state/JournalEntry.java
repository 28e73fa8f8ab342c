package org.flexipq.api.state;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * One event in a key's journal: a {@link Signed} or a {@link Moved}. A later release may add other
 * kinds. The time, the host and the user are what the signer's own process reported.
 */
public interface JournalEntry {
  /** Returns the key's fingerprint. */
  String fingerprint();

  /** Returns when the entry was made, to the millisecond. */
  Instant time();

  /** Returns the name of the host, or {@code unknown} if the host could not resolve its name. */
  String host();

  /** Returns the name of the operating system's user. */
  String user();

  /**
   * A signature was made. The entry is written before the signature is released, so after a crash
   * there may be an entry whose signature nobody has received.
   *
   * @param fingerprint the key's fingerprint
   * @param time when the signature was made
   * @param host where it was made
   * @param user who made it
   * @param index the index of the one-time key
   * @param sha256 the SHA-256 of the whole message, in 64 lower-case hex digits
   * @param file the message's file as the signer named it, if the message was a file
   */
  record Signed(
      String fingerprint,
      Instant time,
      String host,
      String user,
      long index,
      String sha256,
      Optional<String> file)
      implements JournalEntry {}

  /**
   * Free indices were {@linkplain StatefulKey#moveTo moved}. A move that was cut off and run again
   * may have two entries.
   *
   * @param fingerprint the key's fingerprint
   * @param time when the move was run
   * @param host where it was run
   * @param user who ran it
   * @param outgoing true if the indices left this store, and false if they came to it
   * @param indices the indices, in ascending order
   * @param otherStore the name of the store that they went to, or came from
   */
  record Moved(
      String fingerprint,
      Instant time,
      String host,
      String user,
      boolean outgoing,
      List<IndexRange> indices,
      String otherStore)
      implements JournalEntry {}
}
