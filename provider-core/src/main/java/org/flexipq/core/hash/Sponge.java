package org.flexipq.core.hash;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.SecurityLabel;

/**
 * SHAKE with a fixed output length (FIPS 202, sections 4 and 6.2), and Keccak as it was submitted.
 */
final class Sponge extends MessageDigest {
  /** SHAKE's domain bits and the first bit of the padding. */
  static final byte SHAKE_SUFFIX = 0x1f;

  private final long[] state = new long[25];
  private final byte[] block;
  private final int length;
  private final byte suffix;
  private int filled;

  private Sponge(int rate, int length, byte suffix) {
    this.suffix = suffix;
    block = new byte[rate];
    this.length = length;
  }

  static Sponge shake(int rate, int length) {
    return new Sponge(rate, length, SHAKE_SUFFIX);
  }

  static Sponge keccak(int length) {
    return new Sponge(200 - 2 * length, length, (byte) 1);
  }

  @Override
  public int getDigestLength() {
    return length;
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, input.length);
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, block.length - filled);
      System.arraycopy(input, offset + done, block, filled, part);
      done += part;
      filled += part;
      if (filled == block.length) {
        absorb();
      }
    }
  }

  @Override
  public byte[] digest() {
    byte[] digest = new byte[length];
    digest(digest, 0, length);
    return digest;
  }

  /** Writes any length of output, and starts a new message. */
  void digest(byte[] out, int offset, int length) {
    Arrays.fill(block, filled, block.length, (byte) 0);
    block[filled] = suffix;
    block[block.length - 1] |= (byte) 0x80;
    absorb();
    for (int done = 0; done < length; done += block.length) {
      if (done > 0) {
        Keccak.permute(state);
      }
      int part = Math.min(length - done, block.length);
      for (int i = 0; i < part; i += Long.BYTES) {
        Words.putLongLe(block, i, state[i / Long.BYTES]);
      }
      System.arraycopy(block, 0, out, offset + done, part);
    }
    reset();
  }

  @Override
  public MessageDigest copy() {
    Sponge copy = new Sponge(block.length, length, suffix);
    System.arraycopy(state, 0, copy.state, 0, state.length);
    copy.update(block, 0, filled);
    return copy;
  }

  /** Half of the output's bits or of the capacity's, whichever is less. */
  @Override
  public Optional<SecurityLabel> label() {
    SecurityLabel label =
        HashFunction.label(4 * Math.min(length, Long.BYTES * state.length - block.length));
    boolean isResearch = suffix != SHAKE_SUFFIX && label.status() == SecurityLabel.Status.STANDARD;
    return Optional.of(
        isResearch ? new SecurityLabel(label.bits(), SecurityLabel.Status.RESEARCH) : label);
  }

  @Override
  public void reset() {
    Arrays.fill(state, 0);
    Arrays.fill(block, (byte) 0);
    filled = 0;
  }

  private void absorb() {
    for (int i = 0; i < block.length / Long.BYTES; i++) {
      state[i] ^= Words.getLongLe(block, i * Long.BYTES);
    }
    Keccak.permute(state);
    filled = 0;
  }
}
