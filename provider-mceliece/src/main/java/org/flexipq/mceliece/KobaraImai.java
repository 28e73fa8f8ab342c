package org.flexipq.mceliece;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.Bits;
import org.flexipq.core.math.ConstantTime;

/**
 * Kobara and Imai's conversion γ (algorithms 5.1 and 5.2 of Döring's thesis). Its parts are cut at
 * byte boundaries, as in FlexiProvider and Bouncy Castle. With a random r, and + for XOR:
 *
 * <pre>
 * c1 = (padded message || CONSTANT) + mask(r)
 * c2 = r + H(c1)
 * c2 || c1 = c6 || c5 || c4        the array "whole", cut in two ways
 * ciphertext = c6 || (the codeword of c4, plus the errors Conv(c5))
 * </pre>
 */
final class KobaraImai {
  private static final byte[] CONSTANT = "a predetermined public constant".getBytes(US_ASCII);

  /**
   * The most tries for a c5 that does not start with 0. A try fails once in 256, so this limit
   * matters only if the source of randomness repeats itself.
   */
  private static final int TRIES = 16;

  private final SystematicCode code;
  private final ErrorCoding errors;
  private final McElieceOptions.Dialect dialect;
  private final String digest;
  private final int markerSize;
  private final int hashSize;
  private final int wordSize;
  private final int c4Size;

  /** The bytes of c5 and c4, which travel in the McEliece word. */
  private final int inWord;

  KobaraImai(
      McEliecePublicKey key, McElieceOptions.Dialect dialect, String digest, boolean padded) {
    this.dialect = dialect;
    this.digest = digest;
    code = new SystematicCode(key.matrix());
    errors = new ErrorCoding(key.vectors(), dialect == McElieceOptions.Dialect.FLEXIPQ);
    markerSize = padded ? 1 : 0;
    hashSize = HashFunction.rawJdk(digest).getDigestLength();
    wordSize = code.n() / 8;
    c4Size = key.parameterSet().k() / 8;
    inWord = errors.size() + c4Size;
  }

  int ciphertextSize(int messageSize) {
    return Math.max(hashSize + messageSize + markerSize + CONSTANT.length - inWord, 0) + wordSize;
  }

  byte[] encrypt(byte[] message, SecureRandom random) {
    byte[] ciphertext = new byte[ciphertextSize(message.length)];
    int c5 = ciphertext.length - wordSize;
    byte[] whole = new byte[c5 + inWord];
    maskMessage(message, random, whole);
    // FlexiProvider cannot decrypt a c5 that starts with 0. A discarded try reveals nothing.
    for (int i = 1;
        dialect == McElieceOptions.Dialect.FLEXIPROVIDER && whole[c5] == 0 && i < TRIES;
        i++) {
      maskMessage(message, random, whole);
    }
    long[] u = Bits.fromBytes(whole, whole.length - c4Size, c4Size, code.r().rows);
    long[] z = errors.toErrors(whole, c5);
    long[] word = code.encode(u);
    Bits.add(word, z);
    System.arraycopy(whole, 0, ciphertext, 0, c5);
    Bits.toBytes(word, ciphertext, c5, wordSize);
    Secret.wipe(whole);
    Secret.wipe(u, z);
    return ciphertext;
  }

  /**
   * Returns the message, or nothing for a bad ciphertext. If the ciphertext is long enough, every
   * step runs whatever fails, and a single branch at the end acts on the result.
   */
  Optional<byte[]> decrypt(byte[] ciphertext, GoppaCode secret, McElieceOptions.Decoding decoding) {
    if (ciphertext.length < ciphertextSize(0)) {
      return Optional.empty();
    }
    int c5 = ciphertext.length - wordSize;
    byte[] whole = Arrays.copyOf(ciphertext, c5 + inWord);
    int good;
    try (GoppaCode.Decoded decoded =
        secret.decode(Bits.fromBytes(ciphertext, c5, wordSize, code.n()), decoding)) {
      good = decoded.good() & errors.toBytes(decoded.errors(), whole, c5);
      Bits.toBytes(decoded.message(), whole, whole.length - c4Size, c4Size);
      for (int spare = 8 * c4Size; spare < code.r().rows; spare++) {
        good &= (int) ~Bits.mask(decoded.message(), spare);
      }
    }
    byte[] r = hashOfC1(whole);
    Words.xor(whole, 0, r, 0, hashSize);
    MaskGenerator.apply(dialect, r, whole, hashSize);
    int constant = whole.length - CONSTANT.length;
    for (int i = 0; i < CONSTANT.length; i++) {
      good &= ConstantTime.equal(whole[constant + i], CONSTANT[i]);
    }
    int end = markerSize == 0 ? constant : MessagePadding.find(whole, hashSize, constant);
    good &= ~ConstantTime.less(end, 0);
    Optional<byte[]> message =
        good != 0 ? Optional.of(Arrays.copyOfRange(whole, hashSize, end)) : Optional.empty();
    Secret.wipe(whole, r);
    return message;
  }

  /** Writes c2 = r + H(c1), and c1 = (padded message, constant) + mask(r). */
  private void maskMessage(byte[] message, SecureRandom random, byte[] whole) {
    Secret.wipe(whole);
    System.arraycopy(message, 0, whole, hashSize, message.length);
    Arrays.fill(
        whole,
        hashSize + message.length,
        hashSize + message.length + markerSize,
        MessagePadding.MARKER);
    System.arraycopy(CONSTANT, 0, whole, whole.length - CONSTANT.length, CONSTANT.length);
    byte[] r = new byte[hashSize];
    random.nextBytes(r);
    MaskGenerator.apply(dialect, r, whole, hashSize);
    byte[] c2 = hashOfC1(whole);
    Words.xor(r, 0, c2, 0, hashSize);
    System.arraycopy(c2, 0, whole, 0, hashSize);
    Secret.wipe(r, c2);
  }

  private byte[] hashOfC1(byte[] whole) {
    java.security.MessageDigest hash = HashFunction.rawJdk(digest);
    hash.update(whole, hashSize, whole.length - hashSize);
    return hash.digest();
  }
}
