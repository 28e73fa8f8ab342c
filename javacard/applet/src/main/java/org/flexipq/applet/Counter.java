package org.flexipq.applet;

import javacard.framework.Util;

/**
 * Counts the two events of each index: it is spent, and then the next one is prepared. Each event
 * is one atomic store, to the next cell of a ring, so that a cell is written once in 256
 * signatures.
 *
 * <p>A lap flips each cell in turn. The last cell therefore holds the lap's parity, which chooses
 * the copy of the index's upper bytes that counts.
 */
final class Counter {
  private static final short CELLS = 512;
  private static final short LAST = CELLS - 1;

  private final byte[] cells = new byte[CELLS];

  /** The index at the start of the even lap, and of the odd one. */
  private final byte[] laps = new byte[2 * Index.SIZE];

  /** Writes the index, and tells whether it is still unspent. */
  boolean read(byte[] index) {
    short position = position();
    Util.arrayCopyNonAtomic(laps, (short) (Index.SIZE * cells[LAST]), index, (short) 0, Index.SIZE);
    index[Index.SIZE - 1] = (byte) (position >> 1);
    return (position & 1) == 0;
  }

  /** Marks the index as spent. */
  void spend() {
    flip(position());
  }

  /** Moves on to the next index, which must be given. */
  void moveTo(byte[] index) {
    short position = position();
    if (position == LAST) {
      Util.arrayCopyNonAtomic(
          index, (short) 0, laps, (short) (Index.SIZE * (1 - cells[LAST])), Index.SIZE);
    }
    flip(position);
  }

  private void flip(short position) {
    cells[position] = (byte) (1 - cells[LAST]);
  }

  private short position() {
    short position = 0;
    for (short step = CELLS / 2; step > 0; step = (short) (step >> 1)) {
      if (cells[(short) (position + step - 1)] != cells[LAST]) {
        position = (short) (position + step);
      }
    }
    return position;
  }
}
