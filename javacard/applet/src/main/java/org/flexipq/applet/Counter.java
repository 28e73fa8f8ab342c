package org.flexipq.applet;

import javacard.framework.Util;

/**
 * The key's index, in persistent memory. Each index has two events: it is spent, and then the next
 * one is prepared. Each event is one atomic store, which flips the next of 512 cells. So a cell is
 * written once in 256 signatures.
 *
 * <p>A <i>lap</i> flips all cells in turn. The cells that differ from the last one count the events
 * of this lap: half their number is the index's lowest byte, and an odd number means that the index
 * is spent. The upper bytes have two copies, and the last cell chooses between them. So the flip
 * that ends a lap also switches to the copy that was written just before.
 */
final class Counter {
  private static final short CELLS = 512;
  private static final short LAST = CELLS - 1;

  private final byte[] cells = new byte[CELLS];

  /** The index at the start of the even lap, and of the odd one. */
  private final byte[] laps = new byte[2 * Index.SIZE];

  /** Copies the current index into the array, and tells whether it is still unspent. */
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

  /** Moves on from a spent index. The argument must be that index plus one. */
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

  /** Returns the number of cells that this lap has flipped, by binary search. */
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
