package org.flexipq.api;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.flexipq.api.internal.Secret;

/**
 * Encrypts what is written to it, for {@link EncryptedFiles}. The result opens only if {@link
 * #finish} was called, so data that a failure cut short never passes for whole.
 */
public final class SealingStream extends OutputStream {
  private final ChunkCipher chunks;
  private final OutputStream out;
  private final byte[] plain = new byte[ChunkCipher.SIZE];
  private final byte[] sealed = new byte[ChunkCipher.SIZE + ChunkCipher.TAG_SIZE];
  private int filled;
  private boolean usable = true;

  SealingStream(ChunkCipher chunks, OutputStream out) {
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
    checkUsable();
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, ChunkCipher.SIZE - filled);
      if (part == ChunkCipher.SIZE) {
        emit(data, offset + done, part);
      } else {
        System.arraycopy(data, offset + done, plain, filled, part);
        filled += part;
        if (filled == ChunkCipher.SIZE) {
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

  /** Marks the data as complete. Nothing can be written after it. */
  public void finish() throws IOException {
    checkUsable();
    emit(plain, 0, filled);
    usable = false;
    out.flush();
  }

  /**
   * Closes the stream below.
   *
   * @throws IOException also if {@link #finish} was not called
   */
  @Override
  public void close() throws IOException {
    try (out) {
      if (usable) {
        throw new IOException("the stream was closed before finish(), so its data will not open");
      }
    } finally {
      usable = false;
      Secret.wipe(plain);
    }
  }

  private void checkUsable() throws IOException {
    if (!usable) {
      throw new IOException("the stream has ended, or an earlier write failed");
    }
  }

  private void emit(byte[] data, int offset, int length) throws IOException {
    usable = false;
    out.write(sealed, 0, chunks.seal(data, offset, length, sealed));
    filled = 0;
    usable = true;
  }
}
