package org.flexipq.api.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;

/**
 * Gives the data of a file's chunks, each once it is checked. After a failure, every read fails.
 */
public final class OpeningStream extends InputStream {
  /** What the input must give next. */
  private enum Next {
    CHUNK,
    /** The last chunk was full, so the input has yet to show that nothing follows it. */
    END_OF_INPUT,
    NOTHING
  }

  private final ChunkCipher chunks;
  private final InputStream in;
  private final byte[] plain = new byte[ChunkCipher.SIZE];
  private final byte[] sealed = new byte[ChunkCipher.SIZE + ChunkCipher.TAG_SIZE];
  private int position;
  private int end;
  private long number;
  private Next next = Next.CHUNK;
  private @Nullable IOException failure;

  public OpeningStream(ChunkCipher chunks, InputStream in) {
    this.chunks = chunks;
    this.in = in;
  }

  @Override
  public int read() throws IOException {
    return hasMore() ? plain[position++] & 0xff : -1;
  }

  @Override
  public int read(byte[] data, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, data.length);
    if (length == 0) {
      return 0;
    }
    if (!hasMore()) {
      return -1;
    }
    int part = Math.min(length, end - position);
    System.arraycopy(plain, position, data, offset, part);
    position += part;
    return part;
  }

  /** Passes on whole chunks, with no copy between. */
  @Override
  public long transferTo(OutputStream out) throws IOException {
    long total = 0;
    while (hasMore()) {
      out.write(plain, position, end - position);
      total += end - position;
      position = end;
    }
    return total;
  }

  @Override
  public int available() {
    return failure == null ? end - position : 0;
  }

  @Override
  public void close() throws IOException {
    failure = new IOException("the stream is closed");
    Secret.wipe(plain);
    in.close();
  }

  private boolean hasMore() throws IOException {
    if (failure != null) {
      throw failure;
    }
    try {
      if (position == end && next == Next.CHUNK) {
        readChunk();
      } else if (position == end && next == Next.END_OF_INPUT) {
        if (in.read() >= 0) {
          throw Refusals.damagedOrWrongKey();
        }
        next = Next.NOTHING;
      }
    } catch (IOException e) {
      failure = e;
      throw e;
    }
    return position < end;
  }

  /**
   * A short chunk can only be the last. A full one is tried as an inner chunk first, so that it is
   * released without waiting for the input behind it.
   */
  private void readChunk() throws IOException {
    int length = in.readNBytes(sealed, 0, sealed.length) - ChunkCipher.TAG_SIZE;
    boolean isFull = length == ChunkCipher.SIZE;
    if (!isFull || !opens(length, /* isLast= */ false)) {
      if (!mayBeLast(length) || !opens(length, /* isLast= */ true)) {
        throw Refusals.damagedOrWrongKey();
      }
      next = isFull ? Next.END_OF_INPUT : Next.NOTHING;
    }
    number++;
    position = 0;
    end = length;
  }

  /** Each length of data has one way to end, so that no second file gives the same data. */
  private boolean mayBeLast(int length) {
    return chunks.lastChunkMayBeFull()
        ? length > 0 || (length == 0 && number == 0)
        : length >= 0 && length < ChunkCipher.SIZE;
  }

  private boolean opens(int length, boolean isLast) {
    try {
      var place = new ChunkCipher.Place(number, isLast);
      chunks.open(place, sealed, length + ChunkCipher.TAG_SIZE, plain);
      return true;
    } catch (BadPaddingException wrongTag) {
      return false;
    } catch (GeneralSecurityException e) {
      throw new ProviderException("the cipher of the chunks failed", e);
    }
  }
}
