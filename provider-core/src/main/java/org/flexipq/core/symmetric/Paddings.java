package org.flexipq.core.symmetric;

import java.util.Arrays;
import org.flexipq.api.PaddingScheme;

/**
 * The padding schemes. A decrypted block is secret, so {@code unpad} reads all of it, without
 * branching.
 */
final class Paddings {
  private Paddings() {}

  /** RFC 5652, section 6.3: k bytes of the value k. */
  static final class Pkcs5 extends PaddingScheme {
    @Override
    protected void pad(byte[] block, int used) {
      Arrays.fill(block, used, block.length, (byte) (block.length - used));
    }

    @Override
    protected int unpad(byte[] block) {
      int count = block[block.length - 1] & 0xff;
      int used = block.length - count;
      // Negative if the count is 0 or exceeds the block, or if a byte of the padding differs from
      // it.
      int bad = (count - 1) | used;
      for (int i = 0; i < block.length; i++) {
        bad |= -((block[i] & 0xff) ^ count) & ~(i - used);
      }
      return used | (bad >> 31);
    }
  }

  /** ISO/IEC 7816-4: one bit 1, then zeros. */
  static final class OneAndZeroes extends PaddingScheme {
    @Override
    protected void pad(byte[] block, int used) {
      Arrays.fill(block, used, block.length, (byte) 0);
      block[used] = (byte) 0x80;
    }

    /** Returns the index of the last nonzero byte if that byte is 0x80, and otherwise -1. */
    @Override
    protected int unpad(byte[] block) {
      int used = -1;
      for (int i = 0; i < block.length; i++) {
        int value = block[i] & 0xff;
        int isSet = -value >> 31;
        int verdict = i | (-(value ^ 0x80) >> 31);
        used ^= (used ^ verdict) & isSet;
      }
      return used;
    }
  }

  /** Leaves the message as it is. */
  static final class None extends PaddingScheme {
    @Override
    protected boolean pads() {
      return false;
    }

    @Override
    protected void pad(byte[] block, int used) {}

    @Override
    protected int unpad(byte[] block) {
      return block.length;
    }
  }
}
