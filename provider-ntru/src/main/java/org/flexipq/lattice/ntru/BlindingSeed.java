package org.flexipq.lattice.ntru;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.SecretLengthHash;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/** ID, message, b and the start of h, which together give the blinding polynomial r. */
final class BlindingSeed implements AutoCloseable {
  /** Hashes the start of an array, after which all is zero. */
  private interface Hash {
    byte[] of(byte[] bytes, int length);
  }

  private static final int COUNTER_SIZE = 4;

  private final NtruParameters set;
  private final Hash hash;
  private final int length;

  /** Has room for the longest message, and for a counter. */
  private final byte[] bytes;

  /** Takes a message followed by zeros, in an array whose size is public. */
  private BlindingSeed(NtruPublicKey key, byte[] message, int messageLength, byte[] b, Hash hash) {
    this.hash = hash;
    set = key.parameterSet();
    int start = set.id.length;
    length = start + messageLength + set.bLen + set.hLen;
    bytes = new byte[start + message.length + set.bLen + set.hLen + COUNTER_SIZE];
    System.arraycopy(b, 0, bytes, start, set.bLen);
    System.arraycopy(key.packed(), 0, bytes, start + set.bLen, set.hLen);
    shiftUp(bytes, messageLength, message.length);
    System.arraycopy(set.id, 0, bytes, 0, start);
    Words.xor(message, 0, bytes, start, message.length);
  }

  /** For encryption, where the caller's array shows the length anyway. */
  static BlindingSeed of(NtruPublicKey key, byte[] message, byte[] b) {
    java.security.MessageDigest digest = HashFunction.rawJdk(key.parameterSet().hash);
    return new BlindingSeed(
        key,
        message,
        message.length,
        b,
        (bytes, length) -> {
          digest.update(bytes, 0, length);
          return digest.digest();
        });
  }

  /** For decryption, where the length comes from the private key's work. */
  static BlindingSeed hidingLength(NtruPublicKey key, byte[] padded, int length, byte[] b) {
    return new BlindingSeed(
        key, padded, length, b, SecretLengthHash.of(key.parameterSet().hash)::digest);
  }

  TernaryPolynomial blinding() {
    return Sampler.draw(
        set,
        set.blindingWeights,
        count ->
            set.family == Family.BC ? fromTheEnd(count, set.hashesAtOnce) : fromTheStart(count));
  }

  /**
   * Bouncy Castle's candidates: it hashes the seed with each counter, and reads that number from
   * its top. After the last whole candidate it takes single hashes, and misses the bits left over.
   */
  int[] fromTheEnd(int count, int hashesAtOnce) {
    int bits = set.candidateBits;
    int size = HashStream.digestSize(set.hash);
    int[] candidates = new int[count];
    int found = Math.min(count, 8 * size * hashesAtOnce / bits);
    int hashes = (BitOrder.size(found, bits) + size - 1) / size;
    read(reversedHashes(hashesAtOnce - 1, hashes, size), 0, candidates, 0, found);
    int left = 8 * size * hashesAtOnce % bits;
    for (int counter = hashesAtOnce; found < count; counter++) {
      byte[] single = reversedHashes(counter, 1, size);
      read(single.clone(), 0, candidates, found++, 1);
      int skipped = bits - left;
      int more = Math.min(count - found, (8 * size - skipped) / bits);
      read(single, skipped, candidates, found, more);
      found += more;
      left = (8 * size - skipped) % bits;
    }
    return candidates;
  }

  @Override
  public void close() {
    Secret.wipe(bytes);
  }

  private int[] fromTheStart(int count) {
    byte[] stream =
        HashStream.expand(
            set.hash, hash.of(bytes, length), BitOrder.size(count, set.candidateBits));
    int[] candidates = new int[count];
    read(stream, 0, candidates, 0, count);
    return candidates;
  }

  /** Returns the hashes for counters from {@code last} down, each with its last byte first. */
  private byte[] reversedHashes(int last, int count, int size) {
    byte[] out = new byte[count * size];
    byte[] lowestByte = new byte[bytes.length + 1];
    for (int i = 0; i < bytes.length; i++) {
      lowestByte[i] = (byte) ConstantTime.equal(i, length + COUNTER_SIZE - 1);
    }
    byte[] counted = new byte[bytes.length];
    for (int k = 0; k < count; k++) {
      int counter = last - k;
      for (int i = 0; i < bytes.length; i++) {
        counted[i] =
            (byte) (bytes[i] | (lowestByte[i] & counter) | (lowestByte[i + 1] & counter >> 8));
      }
      byte[] digest = hash.of(counted, length + COUNTER_SIZE);
      for (int i = 0; i < size; i += Long.BYTES) {
        Words.putLongBe(out, k * size + i, Words.getLongLe(digest, size - Long.BYTES - i));
      }
      Secret.wipe(digest);
    }
    Secret.wipe(lowestByte, counted);
    return out;
  }

  /** Reads candidates, highest bit first, after so many bits. Wipes the stream. */
  private void read(byte[] stream, int skipped, int[] candidates, int at, int count) {
    byte[] padded = Arrays.copyOf(stream, stream.length + 3);
    int bits = set.candidateBits;
    for (int i = 0, bit = skipped; i < count; i++, bit += bits) {
      candidates[at + i] = Words.getIntBe(padded, bit >> 3) << (bit & 7) >>> (32 - bits);
    }
    Secret.wipe(stream, padded);
  }

  /** Moves all bytes up by a secret distance of at most {@code most}, one bit of it at a time. */
  private static void shiftUp(byte[] bytes, int distance, int most) {
    byte[] moved = new byte[bytes.length];
    for (int position = 0; 1 << position <= most; position++) {
      int moves = ConstantTime.bit(distance, position);
      System.arraycopy(bytes, 0, moved, 1 << position, bytes.length - (1 << position));
      Arrays.fill(moved, 0, 1 << position, (byte) 0);
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) ConstantTime.select(moves, moved[i], bytes[i]);
      }
    }
    Secret.wipe(moved);
  }
}
