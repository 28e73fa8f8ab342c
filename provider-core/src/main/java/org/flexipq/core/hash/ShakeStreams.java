package org.flexipq.core.hash;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;

/**
 * The outputs of SHAKE for one seed and several suffixes, which are read one after another. Stream
 * i is SHAKE(seed || suffix i). ML-KEM and ML-DSA sample each polynomial from such a stream.
 *
 * <p>The streams are too few for loops over lanes, but enough for the Vector API. With that engine,
 * the start of every stream is computed at once. A sampler that rejects more candidates than usual
 * reads past that start, and its stream is then computed alone. Without that engine, every stream
 * is computed alone, as it is read. Not thread-safe.
 */
public final class ShakeStreams implements AutoCloseable {
  private static final byte[][] NONE = {};

  private final byte[] seed;
  private final byte[][] suffixes;
  private final Sponge alone;

  /** The start of each stream, or none. */
  private final byte[][] starts;

  private int stream;

  /** The bytes that were read from the open stream's start, or -1 once it is computed alone. */
  private int position;

  /**
   * Keeps the seed and the suffixes, which the caller must not change while it reads.
   *
   * @param suffixes from 1 to {@link Sponges#CAPACITY} arrays of one length
   * @param usualLength the bytes that are nearly always enough for the reader of one stream
   */
  public ShakeStreams(HashFunction function, byte[] seed, byte[][] suffixes, int usualLength) {
    this.seed = seed;
    this.suffixes = suffixes;
    alone = Sponge.shake(function);
    starts = EngineChoice.HAS_VECTOR_API ? starts(function, seed, suffixes, usualLength) : NONE;
  }

  /** Goes to the first byte of a stream. */
  public ShakeStreams open(int number) {
    stream = number;
    position = 0;
    return this;
  }

  /** Writes the next bytes of the open stream. */
  public void read(byte[] output, int offset, int length) {
    if (position >= 0) {
      if (stream < starts.length && length <= starts[stream].length - position) {
        System.arraycopy(starts[stream], position, output, offset, length);
        position += length;
        return;
      }
      alone.reset().absorb(seed).absorb(suffixes[stream]);
      if (position > 0) {
        Secret.wipe(alone.squeeze(position));
      }
      position = -1;
    }
    alone.squeeze(output, offset, length);
  }

  /** Wipes what has been computed of the streams. The seed is the caller's to wipe. */
  @Override
  public void close() {
    alone.close();
    Secret.wipe(starts);
  }

  /** Returns the numbers from {@code first} on as suffixes of so many bytes, little-endian. */
  public static byte[][] numbers(int first, int count, int size) {
    byte[][] suffixes = new byte[count][];
    Arrays.setAll(suffixes, i -> new byte[size]);
    for (int i = 0; i < count; i++) {
      Words.putPartialLongLe(suffixes[i], 0, size, (long) first + i);
    }
    return suffixes;
  }

  private static byte[][] starts(
      HashFunction function, byte[] seed, byte[][] suffixes, int length) {
    EngineChoice choice = new EngineChoice(function);
    if (!choice.usesLanes(suffixes.length, 1 + (length - 1) / function.blockSize())) {
      return NONE;
    }
    try (Sponges sponges = new Sponges(function, choice, suffixes.length)) {
      sponges.start(suffixes.length).absorb(seed).absorb(suffixes, suffixes[0].length);
      return sponges.squeeze(length);
    }
  }
}
