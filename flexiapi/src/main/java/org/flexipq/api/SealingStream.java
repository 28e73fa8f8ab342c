package org.flexipq.api;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.flexipq.api.internal.Secret;

/** Cuts data into {@link Chunks}. After a failed write it never marks the data as complete. */
final class SealingStream extends OutputStream {
  private final Chunks chunks;
  private final OutputStream out;
  private final byte[] plain = new byte[Chunks.SIZE];
  private final byte[] sealed = new byte[Chunks.SIZE + Chunks.TAG_SIZE];
  private int filled;
  private boolean usable = true;

  SealingStream(Chunks chunks, OutputStream out) {
    this.chunks = chunks;
    this.out = out;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] data, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, data.length);
    if (!usable) {
      throw new IOException("the stream is closed, or an earlier write failed");
    }
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, Chunks.SIZE - filled);
      if (part == Chunks.SIZE) {
        emit(data, offset + done, part);
      } else {
        System.arraycopy(data, offset + done, plain, filled, part);
        filled += part;
        if (filled == Chunks.SIZE) {
          emit(plain, 0, filled);
        }
      }
      done += part;
    }
  }

  /** Flushes the chunks that are complete. The rest waits for more data, or for the end. */
  @Override
  public void flush() throws IOException {
    out.flush();
  }

  /** Makes {@link #close} leave the data without its end, so that it will not open. */
  void abandon() {
    usable = false;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      if (usable) {
        emit(plain, 0, filled);
        out.flush();
      }
    } finally {
      usable = false;
      Secret.wipe(plain);
    }
  }

  private void emit(byte[] data, int offset, int length) throws IOException {
    usable = false;
    out.write(sealed, 0, chunks.seal(data, offset, length, sealed));
    filled = 0;
    usable = true;
  }
}
