package org.flexipq.api.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;

/**
 * Gives the data of a file's chunks, each once it is checked. After a failure, every read fails.
 */
public final class OpeningStream extends BlockInputStream {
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
  private long number;
  private Next next = Next.CHUNK;
  private @Nullable IOException failure;

  public OpeningStream(ChunkCipher chunks, InputStream in) {
    this.chunks = chunks;
    this.in = in;
  }

  @Override
  public void close() throws IOException {
    failure = new IOException("the stream is closed");
    super.close();
    Secret.wipe(plain);
    in.close();
  }

  @Override
  protected ByteBuffer nextBlock() throws IOException {
    if (failure != null) {
      throw failure;
    }
    try {
      if (next == Next.CHUNK) {
        return readChunk();
      }
      if (next == Next.END_OF_INPUT && in.read() >= 0) {
        throw Refusals.damagedOrWrongKey();
      }
      next = Next.NOTHING;
      return noBlock();
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /**
   * A short chunk can only be the last. A full one is tried as an inner chunk first, so that it is
   * released without waiting for the input behind it.
   */
  private ByteBuffer readChunk() throws IOException {
    int length = in.readNBytes(sealed, 0, sealed.length) - ChunkCipher.TAG_SIZE;
    boolean isFull = length == ChunkCipher.SIZE;
    if (!isFull || !opens(length, /* isLast= */ false)) {
      if (!mayBeLast(length) || !opens(length, /* isLast= */ true)) {
        throw Refusals.damagedOrWrongKey();
      }
      next = isFull ? Next.END_OF_INPUT : Next.NOTHING;
    }
    number++;
    return ByteBuffer.wrap(plain, 0, length);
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
