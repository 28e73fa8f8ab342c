package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.List;

/** Keeps a message that cannot be processed yet, in pieces, so that growing copies nothing. */
final class MessageBuffer {
  private static final int SMALLEST_PIECE = 256;
  private static final int LARGEST_PIECE = 1 << 16;
  private static final long LIMIT = Runtime.getRuntime().maxMemory() / 4;

  private final List<ByteBuffer> pieces = new ArrayList<>();
  private long size;

  long size() {
    return size;
  }

  void add(byte[] input, int offset, int length) throws SignatureException {
    if (size + length > LIMIT) {
      throw new SignatureException(
          "the message is longer than the "
              + (LIMIT >> 20)
              + " MiB (a quarter of the heap) that can be kept; give it as a regular file, to the command or to the Registry's Signature");
    }
    size += length;
    for (int done = 0; done < length; ) {
      ByteBuffer piece = pieceWithRoom();
      int part = Math.min(length - done, piece.remaining());
      piece.put(input, offset + done, part);
      done += part;
    }
  }

  void drainTo(Signature.Pass<?> pass) {
    copyTo(pass);
    clear();
  }

  void copyTo(Signature.Pass<?> pass) {
    for (ByteBuffer piece : pieces) {
      pass.update(piece.array(), piece.arrayOffset(), piece.position());
    }
  }

  void clear() {
    pieces.clear();
    size = 0;
  }

  private ByteBuffer pieceWithRoom() {
    if (pieces.isEmpty() || !pieces.get(pieces.size() - 1).hasRemaining()) {
      pieces.add(ByteBuffer.allocate((int) Math.min(LARGEST_PIECE, SMALLEST_PIECE + size)));
    }
    return pieces.get(pieces.size() - 1);
  }
}
