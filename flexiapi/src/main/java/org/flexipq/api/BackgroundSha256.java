package org.flexipq.api;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.concurrent.CompletableFuture;
import org.flexipq.api.internal.HelperThreads;
import org.flexipq.api.internal.JdkProviders;

/**
 * The SHA-256 of a message, for its entry in the journal. The scheme hashes the same message in its
 * own way, so a second hash on the signer's thread would halve the rate. A long message is
 * therefore hashed on a helper thread, from one buffer, while the signer fills the other.
 *
 * <p>The helper gets one task for each buffer, so a message that is abandoned leaves no thread
 * waiting.
 */
final class BackgroundSha256 {
  /** Large enough that waking the helper takes a small part of the time of hashing it. */
  private static final int BUFFER_SIZE = 1 << 20;

  private final MessageDigest sha256 = JdkProviders.digest("SHA-256");
  private long size;
  private ByteBuffer filling = ByteBuffer.allocate(0);

  /** Gives back the helper's buffer, once that has been hashed. */
  private CompletableFuture<ByteBuffer> hashed = CompletableFuture.completedFuture(filling);

  void update(byte[] input, int offset, int length) {
    size += length;
    if (size <= BUFFER_SIZE) {
      sha256.update(input, offset, length); // A short message needs neither thread nor buffers.
      return;
    }
    for (int done = 0; done < length; ) {
      if (!filling.hasRemaining()) {
        swapBuffers();
      }
      int part = Math.min(length - done, filling.remaining());
      filling.put(input, offset + done, part);
      done += part;
    }
  }

  byte[] digest() {
    hashed.join();
    hash(filling);
    return sha256.digest();
  }

  private void swapBuffers() {
    ByteBuffer full = filling;
    ByteBuffer empty = hashed.join();
    hashed = CompletableFuture.supplyAsync(() -> hash(full), HelperThreads.WORKERS);
    filling = empty.capacity() > 0 ? empty : ByteBuffer.allocate(BUFFER_SIZE);
  }

  /** Hashes what a buffer holds, and returns the buffer empty. */
  private ByteBuffer hash(ByteBuffer buffer) {
    sha256.update(buffer.flip());
    return buffer.clear();
  }
}
