package org.flexipq.api.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * A stream whose bytes are decoded one block at a time. A read never goes past the end of a block,
 * so a fault in the next block shows only when the bytes before it are used up.
 */
public abstract class BlockInputStream extends InputStream {
  private ByteBuffer block = noBlock();

  /**
   * Returns the next block, which must be backed by an array. It is called only when the block
   * before it is used up. At the end of the data, each call returns {@link #noBlock}.
   */
  protected abstract ByteBuffer nextBlock() throws IOException;

  /** Returns an empty block, which marks the end of the data. */
  protected static ByteBuffer noBlock() {
    return ByteBuffer.allocate(0);
  }

  @Override
  public final int read() throws IOException {
    return hasMore() ? Byte.toUnsignedInt(block.get()) : -1;
  }

  @Override
  public final int read(byte[] data, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, data.length);
    if (length == 0) {
      return 0;
    }
    if (!hasMore()) {
      return -1;
    }
    int part = Math.min(length, block.remaining());
    block.get(data, offset, part);
    return part;
  }

  /** Passes on whole blocks, with no copy between. */
  @Override
  public final long transferTo(OutputStream out) throws IOException {
    long total = 0;
    while (hasMore()) {
      out.write(block.array(), block.arrayOffset() + block.position(), block.remaining());
      total += block.remaining();
      block.position(block.limit());
    }
    return total;
  }

  @Override
  public final int available() {
    return block.remaining();
  }

  /** Drops what is left of the current block. */
  @Override
  public void close() throws IOException {
    block = noBlock();
  }

  private boolean hasMore() throws IOException {
    if (!block.hasRemaining()) {
      block = nextBlock();
    }
    return block.hasRemaining();
  }
}
