package org.flexipq.core.merkle;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lends out one key's forest, and wipes it when the key is destroyed and no loan is left. So no
 * thread ever reads secrets that are partly wiped, and no thread needs a copy of them. Thread-safe.
 *
 * <p>Lending is cheaper than copying, and it lets a forest remember secret values from one
 * signature to the next, as that of CMSS must.
 *
 * @param <F> the scheme's forest
 */
final class ForestGuard<F extends WipeableForest<F>> {
  /** The forest, until the key is destroyed. After that, only the loans refer to it. */
  private volatile @Nullable F forest;

  private int loans;

  /** Keeps the forest. With null, the guard is destroyed from the start. */
  ForestGuard(@Nullable F forest) {
    this.forest = forest;
  }

  /** Returns the forest, which the caller must {@link #giveBack}. It is empty once destroyed. */
  synchronized Optional<F> borrow() {
    if (forest != null) {
      loans++;
    }
    return Optional.ofNullable(forest);
  }

  /** Ends a loan, and wipes the forest if {@link #destroy} had to leave that to this caller. */
  synchronized void giveBack(F borrowed) {
    loans--;
    if (loans == 0 && forest == null) {
      borrowed.wipe();
    }
  }

  /** Returns a guard of a copy of the forest. If this guard is destroyed, so is the result. */
  ForestGuard<F> copy() {
    Optional<F> borrowed = borrow();
    try {
      return new ForestGuard<>(borrowed.map(F::copy).orElse(null));
    } finally {
      borrowed.ifPresent(this::giveBack);
    }
  }

  /** Refuses all further loans, and wipes the forest unless it is lent out. It never waits. */
  synchronized void destroy() {
    F kept = forest;
    forest = null;
    if (kept != null && loans == 0) {
      kept.wipe();
    }
  }

  boolean isDestroyed() {
    return forest == null;
  }
}
