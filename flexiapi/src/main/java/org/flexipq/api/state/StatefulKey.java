package org.flexipq.api.state;

import static java.util.Objects.requireNonNull;

import java.io.Serial;
import java.security.SignatureException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.Progress;
import org.flexipq.api.state.CounterRecord.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * A private key made of one-time keys, each of which may sign once.
 *
 * <p>The key holds no counter and never changes, so it may be copied, serialised and kept in key
 * stores. Each signature first reserves an index in the key's {@link Counters}, and a key with no
 * counter there does not sign.
 *
 * <p>Only FlexiPQ's own modules may extend this class: its protected members may change.
 */
public abstract class StatefulKey extends FlexiPrivateKey {
  @Serial private static final long serialVersionUID = 1;

  /**
   * The result of {@link #split}.
   *
   * @param kept the key without the spare's indices: replace the old key with it
   * @param spare the key for the indices given away: adopt it once, in another store
   */
  public record Split(StatefulKey kept, StatefulKey spare) {}

  private final transient IndexRange range;
  private final transient boolean foreign;
  private final transient @Nullable Counters counters;

  /** Creates a scheme's key. If {@code counters} is null, the key uses the default ones. */
  protected StatefulKey(IndexRange range, boolean foreign, @Nullable Counters counters) {
    this.foreign = foreign;
    this.range = range;
    this.counters = counters;
  }

  /**
   * Returns a copy with the given range, origin and counters. It has its own copy of the secrets,
   * so the two keys are destroyed separately. A copy of a destroyed key is destroyed too.
   */
  protected abstract StatefulKey copy(
      IndexRange range, boolean foreign, @Nullable Counters counters);

  /**
   * Builds, keeps and returns the part of the signature at {@code index} that no message changes.
   */
  protected abstract byte[] buildPath(long index, Progress progress) throws SignatureException;

  /** Keeps what {@link #buildPath} returned, if it leads from that index to the public key. */
  protected abstract boolean acceptPath(long index, byte[] path) throws SignatureException;

  /** Tells whether the top tree is in memory, and so is known to lead to the public key. */
  protected abstract boolean hasTopTree();

  /** Returns the copy that {@link #withLogarithmicTraversal} describes, for a valid {@code k}. */
  protected abstract StatefulKey traversing(int k);

  /** Returns the counters that this key was told to use, or null if it uses the default ones. */
  protected final @Nullable Counters chosenCounters() {
    return counters;
  }

  /** Returns an index that is durably spent, and that nobody else has been given. */
  protected final long reserveIndex() throws StateException {
    return counterToChange().reserve(this);
  }

  /** Tells whether this key's counters write the journal. */
  protected final boolean isJournalOn() throws StateException {
    return counters().journaling().isOn();
  }

  /** Writes the journal's entry for a signature, which must not be released if this throws. */
  protected final void recordSignature(long index, byte[] sha256, Optional<String> file)
      throws StateException {
    counter().recordSignature(index, sha256, file);
  }

  /**
   * Tells whether this key was decoded from the format of a library that counts inside the key. Its
   * range then starts at the index that was stored there.
   */
  public final boolean isForeign() {
    return foreign;
  }

  /** Returns the indices that this key may use, spent ones included. */
  public final IndexRange range() {
    return range;
  }

  /** Returns where this key's counter is kept. */
  public final Counters counters() throws StateException {
    return counters != null ? counters : Counters.getDefault();
  }

  /** Returns a copy that looks for its counter elsewhere. No encoding records that choice. */
  public final StatefulKey using(Counters counters) {
    return copy(range, foreign, requireNonNull(counters));
  }

  /**
   * Returns a copy for a small heap, which keeps a few KiB of tree nodes and makes the same
   * signatures. It suits one signer: an index out of order costs a pass over a whole tree. Its
   * encoding holds no tree nodes, and so is slow to start.
   *
   * @param k the levels to keep, from 2 to 24. For trees of height h, that takes 2^k nodes, and
   *     each path costs up to (h - k) / 2 + 1 leaves.
   */
  public final StatefulKey withLogarithmicTraversal(int k) {
    if (k < 2 || k > 24) {
      throw new IllegalArgumentException("k is " + k + ", not from 2 to 24");
    }
    return traversing(k);
  }

  /**
   * Returns how many more signatures this key can make with its store.
   *
   * @throws NoCounterException if the store does not know the key
   */
  public final long signaturesLeft() throws StateException {
    return counter().left(this);
  }

  /**
   * Returns the index of the next signature, unless another signer takes it first.
   *
   * @throws KeyExhaustedException if there is none
   */
  public final long nextIndex() throws StateException {
    return counter().next(this);
  }

  /**
   * Returns the indices in this key's range that were split off or moved to another store, in
   * ascending order. This store never signs with them, but a new store would. So of all the keys
   * that cover them, {@linkplain #adopt adopt} only the spare that {@link #split} made for them.
   *
   * @throws NoCounterException if the store does not know the key
   */
  public final List<IndexRange> indicesGivenAway() throws StateException {
    return counter().givenAway(this).ranges();
  }

  /**
   * Gives a counter to a key that was moved, imported or made from fixed seeds. By calling this you
   * vouch that no index from {@code nextIndex} on has signed, and that none will sign elsewhere.
   *
   * <p>If the store already knows any of the key's range, its counter only moves forward: what it
   * has spent or given away is never revived. The key never starts at or below an index of its
   * range that the store's journal shows to have signed.
   *
   * @throws KeyExhaustedException if that leaves no index free
   * @throws StateException if the index is outside {@link #range}, if the journal shows that it is
   *     too low, or if the key is damaged
   * @see #adopt(long, Progress)
   */
  public final void adopt(long nextIndex) throws StateException {
    checkAndAdopt(nextIndex, Progress.NONE);
  }

  /**
   * Adopts the key as {@link #adopt(long)} does. A key that is from another library, or holds no
   * tree nodes, is checked against its public key before it gets a counter. That can take as long
   * as generating the key, and this form reports how it is going.
   *
   * @throws CancellationException if the thread is interrupted during that check. It stays
   *     interrupted, and the store is as it was
   */
  public final void adopt(long nextIndex, Progress progress) throws StateException {
    checkAndAdopt(nextIndex, progress.interruptible());
  }

  /**
   * Does the tree work of the next signature now, and spends no index.
   *
   * @return the result, which holds no secret. This key has it already: another process can {@link
   *     #resume} from it.
   * @throws CancellationException if the thread is interrupted; it stays interrupted
   */
  public final byte[] prepare(Progress progress) throws SignatureException {
    return buildPath(nextIndex(), progress.interruptible());
  }

  /**
   * Takes what {@link #prepare} returned in place of doing that work. It is checked against the
   * public key, so it need not be trusted.
   *
   * @return false, with nothing changed, if it is damaged or is not for the next signature
   */
  public final boolean resume(byte[] prepared) throws SignatureException {
    return acceptPath(nextIndex(), prepared.clone());
  }

  /**
   * Gives away the highest {@code count} free indices, for a backup or another signer under the
   * same public key. No copy of this key will draw them from this store. The spare holds the same
   * secrets, so it guards against reuse, not against theft.
   */
  public final Split split(long count) throws StateException {
    // If this key is destroyed after the indices have left the store, the spare must still work.
    StatefulKey source = copy(range, foreign, counters);
    try {
      if (source.isDestroyed()) {
        throw new StateException("the key has been destroyed");
      }
      IndexRange spare = counterToChange().split(this, count);
      return new Split(
          source.copy(new IndexRange(range.first(), spare.first()), false, counters),
          source.copy(spare, false, counters));
    } finally {
      source.destroy();
    }
  }

  /**
   * Moves this key's free indices to another store. They leave this one before they appear there,
   * so a crash in between leaves them in neither: call again, with the same target, to finish.
   * Afterwards, sign with {@code using(target)}.
   */
  public final void moveTo(Counters target) throws StateException {
    if (counters().store().isDurable() && !target.store().isDurable()) {
      throw new StateException("a counter moved to " + target + " would end with this process");
    }
    Counter from = counterToChange();
    Deadline.run(deadline -> move(from, target.of(this)));
  }

  /** Returns whether any index moved. */
  private boolean move(Counter from, Counter to) throws StateException {
    from.left(this); // This refuses an unknown key before anything is written.
    UUID targetId = to.open().id();
    CounterRecord drained = from.drain(this, targetId);
    boolean moved = false;
    for (Transfer transfer : drained.outgoing()) {
      if (transfer.target().equals(targetId)) {
        from.recordDeparture(transfer, drained, to);
        CounterRecord filled = to.receive(transfer, drained.spent());
        to.recordArrival(transfer, filled, from);
        from.confirm(transfer);
        moved = true;
      }
    }
    if (!moved && to.open().free().within(range).isEmpty()) {
      from.next(this); // This throws the reason why there was nothing to move.
    }
    return moved;
  }

  private void checkAndAdopt(long nextIndex, Progress progress) throws StateException {
    counter().requireInRange(this, nextIndex);
    if (needsCheck()) {
      counters().checkStore(); // A faulty store should be reported before hours of work.
      checkSecrets(nextIndex, progress);
    }
    counter().adopt(this, nextIndex);
  }

  /** With {@code flexipq.adopt=foreign}, the first change to a counter is also an adoption. */
  private Counter counterToChange() throws StateException {
    Counter counter = counter();
    if (needsCheck() && counter.wouldAdopt(this)) {
      checkSecrets(range.first(), Progress.NONE);
    }
    return counter;
  }

  /** A sound top tree says nothing of the lower trees that another library's key describes. */
  private boolean needsCheck() {
    return foreign || !hasTopTree();
  }

  /**
   * Checks the secrets against the public key by building a path. The work is not wasted, since the
   * next signature needs that path.
   */
  private void checkSecrets(long index, Progress progress) throws StateException {
    try {
      buildPath(index, progress);
    } catch (SignatureException e) {
      throw new StateException(String.valueOf(e.getMessage()), e);
    }
  }

  private Counter counter() throws StateException {
    return counters().of(this);
  }
}
