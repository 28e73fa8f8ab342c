package org.flexipq.core.symmetric;

import org.flexipq.api.Mode;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Words;

/** The five modes of SP 800-38A. Where blocks are independent, the cipher gets many at once. */
final class Modes {
  private Modes() {}

  /** Section 6.1. Equal blocks stay equal. */
  static final class Ecb extends Mode {
    @Override
    protected boolean needsIV() {
      return false;
    }

    @Override
    protected void nextChunkEncrypt(byte[] in, int from, int length, byte[] out, int to) {
      encryptBlocks(in, from, length, out, to);
    }

    @Override
    protected void nextChunkDecrypt(byte[] in, int from, int length, byte[] out, int to) {
      decryptBlocks(in, from, length, out, to);
    }
  }

  /** Section 6.2. The register is the last ciphertext block. */
  static final class Cbc extends Mode {
    @Override
    protected void nextChunkEncrypt(byte[] in, int from, int length, byte[] out, int to) {
      byte[] last = register();
      for (int done = 0; done < length; done += last.length) {
        Words.xor(in, from + done, last, 0, last.length);
        encryptBlocks(last, 0, last.length, out, to + done);
        System.arraycopy(out, to + done, last, 0, last.length);
      }
    }

    @Override
    protected void nextChunkDecrypt(byte[] in, int from, int length, byte[] out, int to) {
      byte[] last = register();
      decryptBlocks(in, from, length, out, to);
      Words.xor(last, 0, out, to, last.length);
      Words.xor(in, from, out, to + last.length, length - last.length);
      System.arraycopy(in, from + length - last.length, last, 0, last.length);
    }
  }

  /** A mode that XORs with encrypted blocks. */
  private abstract static class KeyStream extends Mode {
    /** The last block of the key stream. */
    byte[] block = new byte[0];

    @Override
    protected final boolean isStream() {
      return true;
    }

    @Override
    protected void reset() {
      Secret.wipe(block);
      block = new byte[blockSize()];
    }

    @Override
    protected void nextChunkDecrypt(byte[] in, int from, int length, byte[] out, int to) {
      nextChunkEncrypt(in, from, length, out, to);
    }

    /** Encrypts the register, and XORs up to one block with the result. */
    final void step(byte[] in, int from, int length, byte[] out, int to) {
      encryptBlocks(register(), 0, block.length, block, 0);
      System.arraycopy(in, from, out, to, length);
      Words.xor(block, 0, out, to, length);
    }
  }

  /** Section 6.3, with whole blocks fed back. The register is the last ciphertext block. */
  static final class Cfb extends KeyStream {
    @Override
    protected void nextChunkEncrypt(byte[] in, int from, int length, byte[] out, int to) {
      for (int done = 0; done < length; done += block.length) {
        int part = Math.min(block.length, length - done);
        step(in, from + done, part, out, to + done);
        System.arraycopy(out, to + done, register(), 0, part);
      }
    }

    @Override
    protected void nextChunkDecrypt(byte[] in, int from, int length, byte[] out, int to) {
      int size = Math.min(block.length, length);
      step(in, from, size, out, to);
      encryptBlocks(in, from, length - size, out, to + size);
      Words.xor(in, from + size, out, to + size, length - size);
      System.arraycopy(in, from + length - size, register(), 0, size);
    }
  }

  /** Section 6.4. The register is the last block of the key stream. */
  static final class Ofb extends KeyStream {
    @Override
    protected void nextChunkEncrypt(byte[] in, int from, int length, byte[] out, int to) {
      for (int done = 0; done < length; done += block.length) {
        step(in, from + done, Math.min(block.length, length - done), out, to + done);
        System.arraycopy(block, 0, register(), 0, block.length);
      }
    }
  }

  /** Section 6.5. The register is the next counter: the whole block, as a big-endian number. */
  static final class Ctr extends KeyStream {
    private static final int BLOCKS_AT_ONCE = 256;

    private int unused;

    @Override
    protected boolean takesSingleBytes() {
      return true;
    }

    @Override
    protected void reset() {
      super.reset();
      unused = 0;
    }

    @Override
    protected void nextChunkEncrypt(byte[] in, int from, int length, byte[] out, int to) {
      int size = block.length;
      int done = Math.min(unused, length);
      System.arraycopy(in, from, out, to, done);
      Words.xor(block, size - unused, out, to, done);
      unused -= done;

      byte[] counters = new byte[size * Math.min(BLOCKS_AT_ONCE, (length - done) / size)];
      while (length - done >= size) {
        int part = Math.min(counters.length, (length - done) / size * size);
        for (int at = 0; at < part; at += size) {
          System.arraycopy(register(), 0, counters, at, size);
          increment(register());
        }
        encryptBlocks(counters, 0, part, out, to + done);
        Words.xor(in, from + done, out, to + done, part);
        done += part;
      }
      if (done < length) {
        step(in, from + done, length - done, out, to + done);
        increment(register());
        unused = size - (length - done);
      }
    }

    private static void increment(byte[] counter) {
      int digit = counter.length - 1;
      while (digit >= 0 && ++counter[digit] == 0) {
        digit--;
      }
    }
  }
}
