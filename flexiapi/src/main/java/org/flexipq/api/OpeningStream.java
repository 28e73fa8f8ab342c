package org.flexipq.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * Gives the data of {@link ChunkCipher}, each once it is checked. After a failure, every read
 * fails.
 */
final class OpeningStream extends InputStream {
  private final ChunkCipher chunks;
  private final InputStream in;
  private final byte[] plain = new byte[ChunkCipher.SIZE];
  private final byte[] sealed = new byte[ChunkCipher.SIZE + ChunkCipher.TAG_SIZE];
  private int position = ChunkCipher.SIZE;
  private int end = ChunkCipher.SIZE;
  private @Nullable IOException failure;

  OpeningStream(ChunkCipher chunks, InputStream in) {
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
    if (position == ChunkCipher.SIZE) {
      try {
        end = chunks.open(sealed, in.readNBytes(sealed, 0, sealed.length), plain);
        position = 0;
      } catch (IOException e) {
        failure = e;
        throw e;
      }
    }
    return position < end;
  }
}
