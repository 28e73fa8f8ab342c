package org.flexipq.core.hash;

import org.flexipq.api.MessageDigest;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.JdkProviders;

/** The hash functions that schemes build on. */
public enum HashFunction {
  SHA_256(64),
  SHA_512(128),
  SHAKE128(168),
  SHAKE256(136);

  private final int blockSize;

  HashFunction(int blockSize) {
    this.blockSize = blockSize;
  }

  /** Returns a digest of {@code length} bytes for SHAKE, and of its own length for SHA-2. */
  public MessageDigest newDigest(int length) {
    // SHA-2's digest is half a block, and collisions cost half of its bits: 8 * blockSize / 4.
    return isShake() ? SpongeDigest.shake(this, length) : ofJdk(jdkName(), 2 * blockSize);
  }

  /** Returns Keccak with a digest of so many bytes, and its padding from before SHA-3. */
  public static MessageDigest keccak(int length) {
    return SpongeDigest.keccak(length);
  }

  /** Returns any of the JDK's hash functions, with the bits of its collision resistance. */
  public static MessageDigest ofJdk(String name, int collisionBits) {
    return new JdkDigest(JdkProviders.digest(name), collisionBits);
  }

  /** Returns the JDK's own object, for loops that hash in place. */
  public static java.security.MessageDigest rawJdk(String name) {
    return JdkProviders.digest(name);
  }

  static SecurityLabel label(int collisionBits) {
    return new SecurityLabel(
        collisionBits,
        collisionBits < 128 ? SecurityLabel.Status.LEGACY : SecurityLabel.Status.STANDARD);
  }

  /** Tells SHAKE128 and SHAKE256 from the functions of SHA-2. */
  public boolean isShake() {
    return this == SHAKE128 || this == SHAKE256;
  }

  /** Returns the bytes in a block, which for SHAKE is the rate. */
  public int blockSize() {
    return blockSize;
  }

  /** Returns SHAKE's rate in bytes, and refuses a function that is not a sponge. */
  int shakeRate() {
    if (!isShake()) {
      throw new IllegalArgumentException(jdkName() + " is not SHAKE, and cannot be squeezed");
    }
    return blockSize;
  }

  /** Returns the most bytes of output. Those of SHA-256 and SHA-512 are half a block. */
  int longestDigest() {
    return isShake() ? Integer.MAX_VALUE : blockSize / 2;
  }

  String jdkName() {
    return name().replace('_', '-');
  }
}
