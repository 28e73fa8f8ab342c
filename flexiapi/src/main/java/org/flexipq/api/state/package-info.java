/**
 * Makes sure that a one-time key signs once.
 *
 * <p>A {@link org.flexipq.api.state.StatefulKey} never changes. Its counter lives in a {@link
 * org.flexipq.api.state.StateStore} under the key's fingerprint, so every copy of the key meets the
 * same one. In doubt, the code here skips an index or refuses to sign.
 *
 * <p>Read it from the bottom: {@code CounterRecord} is the arithmetic, {@code Ledger} commits it to
 * a store, {@code Counter} is the policy for one key, and {@code StatefulKey} is what users call.
 * Below the stores, {@code KeyLock} and {@code SqlSession} keep rivals apart, and {@code Deadline}
 * and {@code Wait} limit how long a call waits for them.
 */
@NullMarked
package org.flexipq.api.state;

import org.jspecify.annotations.NullMarked;
