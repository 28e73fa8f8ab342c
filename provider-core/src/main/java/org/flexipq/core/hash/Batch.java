package org.flexipq.core.hash;

import java.util.Objects;

/**
 * Messages of one length, and the place for their digests. Message i is the prefix, followed by the
 * {@code inputLength} bytes at {@code inputOffset + i * inputLength}. Its digest goes to the {@code
 * outputLength} bytes at {@code outputOffset + i * outputLength}.
 *
 * <p>Any lengths will do, zero included. A digest of SHA-2 is cut to {@code outputLength}, which
 * must not exceed the function's own length.
 *
 * <p>The digests may overwrite the inputs, if they start no later and are no longer: a digest then
 * never lands on a message that is still to be read. They must not overwrite the prefix.
 */
@SuppressWarnings("ArrayRecordComponent") // A bundle of arguments, never compared or kept.
public record Batch(
    byte[] prefix,
    byte[] input,
    int inputOffset,
    int inputLength,
    int count,
    byte[] output,
    int outputOffset,
    int outputLength) {

  /**
   * Refuses a batch on which the engines could disagree.
   *
   * @throws IndexOutOfBoundsException if the messages or the digests do not fit their array
   * @throws IllegalArgumentException if a count or length is negative, or if a digest could
   *     overwrite bytes that are still to be read
   */
  public Batch {
    if (count < 0 || inputLength < 0 || outputLength < 0) {
      throw new IllegalArgumentException("a batch's count and lengths must not be negative");
    }
    long inputSize = (long) count * inputLength;
    long outputSize = (long) count * outputLength;
    Objects.checkFromIndexSize(inputOffset, inputSize, input.length);
    Objects.checkFromIndexSize(outputOffset, outputSize, output.length);
    boolean overlaps =
        output == input
            && Math.max(inputOffset, outputOffset)
                < Math.min(inputOffset + inputSize, outputOffset + outputSize);
    boolean overtakes = outputOffset > inputOffset || outputLength > inputLength;
    if ((overlaps && overtakes) || (output == prefix && outputSize > 0)) {
      throw new IllegalArgumentException("a digest would overwrite bytes that are yet to be read");
    }
  }

  int inputAt(int message) {
    return inputOffset + message * inputLength;
  }

  int outputAt(int message) {
    return outputOffset + message * outputLength;
  }
}
