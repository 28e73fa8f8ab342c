package org.flexipq.lattice.ntru;

import java.util.Arrays;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.SecretLengthHash;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/**
 * The seed from which SVES-3 derives the blinding polynomial r. Decryption derives r again, to
 * check that the ciphertext is what encryption would have made.
 *
 * <pre>
 * bytes:   ID | message | b    | start of h | zeros, with room for a counter
 * size:    3  | varies  | bLen | hLen       |
 *          '--------- length ---------------'
 * </pre>
 *
 * <p>The seed is hashed into <i>candidates</i>, numbers of c bits from which {@link Sampler} takes
 * the positions of r's nonzero coefficients. The binary and EESS families read them from the start
 * of {@link HashStream}. Bouncy Castle's family reads them as {@link #fromTheEnd} describes.
 *
 * <p>In decryption the message's length is secret, because it comes from a block that has not been
 * checked yet. So it decides no branch and no index here. The array has room for the longest
 * message, b and h reach their place through {@link #shiftUp}, the counter is written under masks,
 * and {@link SecretLengthHash} hashes every block that the longest seed would have.
 */
final class BlindingSeed implements AutoCloseable {
  /** Hashes the first {@code length} bytes of an array, whose other bytes are all zero. */
  private interface Hash {
    byte[] of(byte[] bytes, int length);
  }

  private static final int COUNTER_SIZE = 4;

  private final NtruParameters set;
  private final Hash hash;

  /** The bytes in the seed. Secret in decryption. */
  private final int length;

  /** The seed, followed by zeros. The array's size is public. */
  private final byte[] bytes;

  /**
   * Builds the seed.
   *
   * @param message {@code messageLength} bytes and then zeros, in an array whose size is public
   * @param b an array that starts with the bLen random bytes
   */
  private BlindingSeed(NtruPublicKey key, byte[] message, int messageLength, byte[] b, Hash hash) {
    this.hash = hash;
    set = key.parameterSet();
    int start = set.id.length;
    length = start + messageLength + set.bLen + set.hLen;
    bytes = new byte[start + message.length + set.bLen + set.hLen + COUNTER_SIZE];
    // Write b and h as for an empty message, move them up, and fill the gap. XORing the whole array
    // in leaves them intact, since it is zero past the message.
    System.arraycopy(b, 0, bytes, start, set.bLen);
    System.arraycopy(key.raw(), 0, bytes, start + set.bLen, set.hLen);
    shiftUp(bytes, messageLength, message.length);
    System.arraycopy(set.id, 0, bytes, 0, start);
    Words.xor(message, 0, bytes, start, message.length);
  }

  /** Returns the seed for encryption, which uses the JDK's hash: the length is public there. */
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

  /** Returns the seed for decryption, in a time that does not depend on {@code length}. */
  static BlindingSeed hidingLength(NtruPublicKey key, byte[] padded, int length, byte[] b) {
    return new BlindingSeed(
        key, padded, length, b, SecretLengthHash.of(key.parameterSet().hash)::digest);
  }

  /** Returns r. */
  TernaryPolynomial blinding() {
    return Sampler.draw(
        set,
        set.blindingWeights,
        count ->
            set.family == Family.BC ? fromTheEnd(count, set.hashesAtOnce) : fromTheStart(count));
  }

  /**
   * Returns Bouncy Castle's first {@code count} candidates. Let H_i = H(seed || i), with a
   * big-endian counter of four bytes.
   *
   * <ol>
   *   <li>Read H_0 || ... || H_(hashesAtOnce - 1) as one little-endian number, and take c bits at a
   *       time from its top. Drop the bits that are left, which are fewer than c.
   *   <li>Read the next H_i alone in the same way. Its first candidate is its top c bits, but the
   *       second starts only c - left bits from the top, as if the dropped bits had been used.
   *   <li>Repeat step 2 as often as needed.
   * </ol>
   */
  int[] fromTheEnd(int count, int hashesAtOnce) {
    int bits = set.candidateBits;
    int size = HashStream.digestSize(set.hash);
    int[] candidates = new int[count];
    int found = Math.min(count, 8 * size * hashesAtOnce / bits);
    // The top of the number is its last hashes, so compute only as many of those as are read.
    int hashes = (BitOrder.size(found, bits) + size - 1) / size;
    read(reversedHashes(hashesAtOnce - 1, hashes, size), 0, candidates, 0, found);
    int left = 8 * size * hashesAtOnce % bits;
    for (int counter = hashesAtOnce; found < count; counter++) {
      byte[] single = reversedHashes(counter, 1, size);
      // read wipes its input, and this hash is read twice.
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

  /** Returns the first fields of c bits in H(Z || 0) || H(Z || 1) || ..., where Z = H(seed). */
  private int[] fromTheStart(int count) {
    byte[] stream =
        HashStream.expand(
            set.hash, hash.of(bytes, length), BitOrder.size(count, set.candidateBits));
    int[] candidates = new int[count];
    read(stream, 0, candidates, 0, count);
    return candidates;
  }

  /**
   * Returns H_last, H_(last - 1) and so on, each with its bytes reversed, so that the top bit of
   * the little-endian number comes first. Counters must be below 2^16, and a digest's {@code size}
   * a multiple of 8.
   */
  private byte[] reversedHashes(int last, int count, int size) {
    byte[] out = new byte[count * size];
    // A 1 at the counter's last byte, whose place is secret. Read one index further on, it marks
    // the byte before that. The counter's two upper bytes stay zero.
    byte[] lowestByte = new byte[bytes.length + 1];
    for (int i = 0; i < bytes.length; i++) {
      lowestByte[i] = (byte) -ConstantTime.equal(i, length + COUNTER_SIZE - 1);
    }
    byte[] counted = new byte[bytes.length];
    for (int k = 0; k < count; k++) {
      int counter = last - k;
      for (int i = 0; i < bytes.length; i += Long.BYTES) {
        int at = Math.min(i, bytes.length - Long.BYTES); // The last word overlaps the one before.
        long low = Words.getLongLe(lowestByte, at) * (counter & 0xff);
        long high = Words.getLongLe(lowestByte, at + 1) * (counter >> 8);
        Words.putLongLe(counted, at, Words.getLongLe(bytes, at) | low | high);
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

  /**
   * Reads {@code count} candidates, highest bit first, from bit {@code skipped} of the stream on,
   * and wipes the stream. One int holds any candidate, because c is at most 16.
   */
  private void read(byte[] stream, int skipped, int[] candidates, int at, int count) {
    byte[] padded = Arrays.copyOf(stream, stream.length + 3);
    int bits = set.candidateBits;
    for (int i = 0, bit = skipped; i < count; i++, bit += bits) {
      candidates[at + i] = Words.getIntBe(padded, bit >> 3) << (bit & 7) >>> (32 - bits);
    }
    Secret.wipe(stream, padded);
  }

  /**
   * Moves all bytes to higher indices by a secret distance, which is at most {@code most}. For each
   * bit of the distance, it makes the move by that power of two, and keeps it under a mask.
   */
  private static void shiftUp(byte[] bytes, int distance, int most) {
    byte[] moved = new byte[bytes.length];
    for (int position = 0; 1 << position <= most; position++) {
      int moves = ConstantTime.bit(distance, position);
      System.arraycopy(bytes, 0, moved, 1 << position, bytes.length - (1 << position));
      Arrays.fill(moved, 0, 1 << position, (byte) 0);
      for (int i = 0; i < bytes.length; i += Integer.BYTES) {
        int at = Math.min(i, bytes.length - Integer.BYTES);
        int stays = Words.getIntLe(bytes, at);
        Words.putIntLe(bytes, at, ConstantTime.select(moves, Words.getIntLe(moved, at), stays));
      }
    }
    Secret.wipe(moved);
  }
}
