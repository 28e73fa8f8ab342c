package org.flexipq.core.hash;

/**
 * Messages of one length, each {@code prefix} followed by its own bytes, and where their digests
 * go. Lengths are multiples of 4, and digests of 8, up to 64 bytes or the function's own length.
 * The output may be the input, from its start, if a digest is no longer than a message's own bytes.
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

  int inputAt(int message) {
    return inputOffset + message * inputLength;
  }

  int outputAt(int message) {
    return outputOffset + message * outputLength;
  }
}
