package org.flexipq.api;

import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.flexipq.api.internal.Secret;

/**
 * Cuts a {@link BlockCipher}'s input into chunks for its mode, and pads the last. It releases
 * output at the same points as the JDK's ciphers, since programs come to rely on those.
 */
final class BlockStream {
  private final Mode mode;
  private final PaddingScheme padding;
  private final boolean encrypting;
  private final int blockSize;

  /** {@link #update} releases output in multiples of this: a block, or a single byte. */
  private final int unit;

  /**
   * The bytes that {@link #update} holds back in any case: when decrypting, a block that may be the
   * padded one.
   */
  private final int reserve;

  private final byte[] held;
  private int heldLength;

  BlockStream(Mode mode, PaddingScheme padding, boolean encrypting) {
    this.mode = mode;
    this.padding = padding;
    this.encrypting = encrypting;
    blockSize = mode.blockSize();
    unit = !padding.pads() && mode.takesSingleBytes() ? 1 : blockSize;
    reserve = padding.pads() && !encrypting ? blockSize : 0;
    held = new byte[2 * blockSize];
  }

  int outputSize(int inputLength) {
    int total = Math.addExact(heldLength, inputLength);
    return padding.pads() && encrypting
        ? Math.addExact(total - total % blockSize, blockSize)
        : total;
  }

  int update(ByteBuffer input, byte[] output, int offset) throws ShortBufferException {
    int ready = Math.max(0, Math.addExact(heldLength, input.remaining()) - reserve) / unit * unit;
    requireRoom(output, offset, ready);
    int done = 0;
    while (done < ready && heldLength > 0) {
      hold(input, Math.max(0, blockSize - heldLength));
      process(held, 0, blockSize, output, offset + done);
      heldLength -= blockSize;
      System.arraycopy(held, blockSize, held, 0, heldLength);
      done += blockSize;
    }
    process(
        input.array(), input.arrayOffset() + input.position(), ready - done, output, offset + done);
    input.position(input.position() + ready - done);
    hold(input, input.remaining());
    return ready;
  }

  int finish(ByteBuffer input, byte[] output, int offset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    int total = Math.addExact(heldLength, input.remaining());
    if (total % blockSize != 0 && (padding.pads() ? !encrypting : !mode.isStream())) {
      reset();
      throw new IllegalBlockSizeException(
          "the input is not a whole number of " + blockSize + "-byte blocks");
    }
    if (reserve > 0 && total > 0) {
      return unpad(input, total, output, offset);
    }
    int size = outputSize(input.remaining());
    requireRoom(output, offset, size);
    int done = update(input, output, offset);
    if (size > total) {
      byte[] last = Arrays.copyOf(held, blockSize);
      padding.pad(last, heldLength);
      process(last, 0, blockSize, output, offset + done);
      Secret.wipe(last);
    } else {
      process(held, 0, heldLength, output, offset + done);
    }
    reset();
    return size;
  }

  /**
   * Decrypts the rest into a temporary array, since the output's length and validity are not known
   * before. If the output is too short, it restores the state, so that the call can be repeated.
   */
  private int unpad(ByteBuffer input, int total, byte[] output, int offset)
      throws ShortBufferException, BadPaddingException {
    byte[] plain = new byte[total];
    byte[] last = new byte[blockSize];
    byte[] register = mode.register().clone();
    byte[] wasHeld = Arrays.copyOf(held, heldLength);
    try {
      int done = update(input, plain, 0);
      process(held, 0, blockSize, last, 0);
      reset();
      int used = padding.unpad(last);
      if (used < 0) {
        throw new BadPaddingException("decryption failed");
      }
      requireRoom(output, offset, done + used);
      System.arraycopy(plain, 0, output, offset, done);
      System.arraycopy(last, 0, output, offset + done, used);
      return done + used;
    } catch (ShortBufferException e) {
      System.arraycopy(register, 0, mode.register(), 0, register.length);
      hold(ByteBuffer.wrap(wasHeld), wasHeld.length);
      throw e;
    } finally {
      Secret.wipe(plain, last, register);
    }
  }

  private void hold(ByteBuffer input, int length) {
    input.get(held, heldLength, length);
    heldLength += length;
  }

  private void process(byte[] input, int offset, int length, byte[] output, int outputOffset) {
    if (length > 0 && encrypting) {
      mode.nextChunkEncrypt(input, offset, length, output, outputOffset);
    } else if (length > 0) {
      mode.nextChunkDecrypt(input, offset, length, output, outputOffset);
    }
  }

  private void reset() {
    Secret.wipe(held);
    heldLength = 0;
    mode.restart();
  }

  private static void requireRoom(byte[] output, int offset, int length)
      throws ShortBufferException {
    if (output.length - offset < length) {
      throw new ShortBufferException("the output needs " + length + " bytes");
    }
  }
}
