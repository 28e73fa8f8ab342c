package org.flexipq.api;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Objects;
import org.flexipq.api.internal.ChunkCipher;
import org.flexipq.api.internal.Secret;

/**
 * Encrypts what is written to it, for {@link EncryptedFiles} or {@code AgeFiles}. The result opens
 * only if {@link #finish} was called, so data that a failure cut short never passes for whole.
 */
public final class SealingStream extends OutputStream {
  private final ChunkCipher chunks;
  private final OutputStream out;
  private final Flushable ending;
  private final byte[] plain = new byte[ChunkCipher.SIZE];
  private final byte[] sealed = new byte[ChunkCipher.SIZE + ChunkCipher.TAG_SIZE];
  private int filled;
  private long number;
  private boolean usable = true;

  SealingStream(ChunkCipher chunks, OutputStream out, Flushable ending) {
    this.chunks = chunks;
    this.out = out;
    this.ending = ending;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] data, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, data.length);
    checkUsable();
    // Where a full chunk may be the last, it cannot be sealed before one more byte has come.
    int lookAhead = chunks.lastChunkMayBeFull() ? 1 : 0;
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, ChunkCipher.SIZE - filled);
      boolean endsInnerChunk = length - done >= ChunkCipher.SIZE - filled + lookAhead;
      if (endsInnerChunk && filled == 0) {
        emit(data, offset + done, part, /* isLast= */ false);
      } else {
        System.arraycopy(data, offset + done, plain, filled, part);
        filled += part;
        if (endsInnerChunk) {
          emit(plain, 0, filled, /* isLast= */ false);
        }
      }
      done += part;
    }
  }

  /** Flushes the chunks that are sealed. Up to 64 KiB wait for more data, or for the end. */
  @Override
  public void flush() throws IOException {
    out.flush();
  }

  /** Marks the data as complete. Nothing can be written after it. */
  public void finish() throws IOException {
    checkUsable();
    emit(plain, 0, filled, /* isLast= */ true);
    ending.flush();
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

  private void emit(byte[] data, int offset, int length, boolean isLast) throws IOException {
    usable = false;
    try {
      chunks.seal(new ChunkCipher.Place(number++, isLast), data, offset, length, sealed);
    } catch (GeneralSecurityException e) {
      throw new ProviderException("the cipher of the chunks failed", e);
    }
    out.write(sealed, 0, length + ChunkCipher.TAG_SIZE);
    filled = 0;
    usable = !isLast;
  }
}
