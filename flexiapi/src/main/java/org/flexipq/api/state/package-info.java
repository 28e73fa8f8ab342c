/**
 * Makes sure that a one-time key signs once.
 *
 * <p>A {@link org.flexipq.api.state.StatefulKey} never changes. Its counter lives in a {@link
 * org.flexipq.api.state.StateStore} under the key's fingerprint, so all copies of the key share one
 * counter. In doubt, the code here skips an index or refuses to sign.
 *
 * <p>Read it from the bottom: {@code CounterRecord} says which indices are free or spent, {@code
 * Ledger} commits a record to a store, {@code Counter} is the policy for one key, and {@code
 * StatefulKey} is what users call. Below the stores, {@code KeyLock} and {@code SqlSession} keep
 * competing signers apart, and {@code Deadline} and {@code Wait} limit how long a call waits for
 * them.
 *
 * <p>Beside the counter, a store keeps a <i>journal</i>, with an entry for each signature. {@code
 * Journaling} writes the entries to a {@code Journal}, and {@code Evidence} is what {@code Ledger}
 * learns from them: whether the counter has gone back. {@code KeyStatus} and {@code KeyLog} are the
 * views that need no private key.
 */
@NullMarked
package org.flexipq.api.state;

import org.jspecify.annotations.NullMarked;
