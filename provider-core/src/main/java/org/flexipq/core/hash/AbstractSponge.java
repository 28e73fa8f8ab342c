package org.flexipq.core.hash;

/**
 * The sponge construction (FIPS 202, section 4), apart from where the state is kept: the position
 * in the block, the time to permute, and the padding. {@link Sponge} keeps one state, and {@link
 * Sponges} keeps many, which all have the same position.
 *
 * <p>Byte p of a state is in word p / 8, at bit 8 (p mod 8). Java takes the distance of a long's
 * shift mod 64, so {@code << (8 * p)} moves a byte to that bit.
 */
abstract class AbstractSponge {
  /** SHAKE's domain bits 1111, then the first 1 of the padding, lowest bit first (table 6). */
  static final int SHAKE_SUFFIX = 0x1f;

  /** SHA-3's domain bits 01, then the first 1 of the padding. */
  static final int SHA3_SUFFIX = 0x06;

  /** The first 1 of the padding alone: Keccak had no domain bits before SHA-3. */
  static final int KECCAK_SUFFIX = 0x01;

  /** The last 1 of the padding pad10*1, which is the highest bit of the block's last byte. */
  private static final int LAST_PADDING_BIT = 0x80;

  /** The bytes in a block, a multiple of 8. */
  final int rate;

  final int suffix;

  /** The bytes of this block that were absorbed or squeezed, from 0 to {@link #rate}. */
  int position;

  boolean squeezing;

  AbstractSponge(int rate, int suffix) {
    this.rate = rate;
    this.suffix = suffix;
  }

  /** XORs the same bits into one word of every state. */
  abstract void xorIntoWord(int index, long bits);

  /** Applies Keccak-f[1600] to every state. */
  abstract void permute();

  /** Goes back to the start of a message. The subclass zeroes its states. */
  final void rewind() {
    position = 0;
    squeezing = false;
  }

  final void requireAbsorbing() {
    if (squeezing) {
      throw new IllegalStateException("a sponge cannot absorb once it has been squeezed");
    }
  }

  /** Ends the message with the suffix and pad10*1 (section 5.1), unless it has ended already. */
  final void startSqueezing() {
    if (!squeezing) {
      permuteIfBlockIsUsedUp();
      xorIntoWord(position / Long.BYTES, (long) suffix << (8 * position));
      xorIntoWord(rate / Long.BYTES - 1, (long) LAST_PADDING_BIT << (8 * (Long.BYTES - 1)));
      position = rate;
      squeezing = true;
    }
  }

  /** Moves on to a new block if need be, and returns how many of the bytes fit the current word. */
  final int nextPart(int wanted) {
    permuteIfBlockIsUsedUp();
    return Math.min(wanted, Long.BYTES - position % Long.BYTES);
  }

  private void permuteIfBlockIsUsedUp() {
    if (position == rate) {
      permute();
      position = 0;
    }
  }
}
