package org.flexipq.core.hash;

import java.util.Optional;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.SecurityLabel;

/** A {@link Sponge} as a digest of fixed length: SHAKE, or Keccak as it was before SHA-3. */
final class SpongeDigest extends MessageDigest {
  private final Sponge sponge;
  private final int digestLength;

  private SpongeDigest(Sponge sponge, int digestLength) {
    this.sponge = sponge;
    this.digestLength = digestLength;
  }

  static SpongeDigest shake(HashFunction function, int digestLength) {
    return new SpongeDigest(Sponge.shake(function), digestLength);
  }

  /** Returns Keccak with a capacity of twice the digest's length, as in SHA-3. */
  static SpongeDigest keccak(int digestLength) {
    int rate = Keccak.STATE_SIZE - 2 * digestLength;
    return new SpongeDigest(new Sponge(rate, AbstractSponge.KECCAK_SUFFIX), digestLength);
  }

  @Override
  public int getDigestLength() {
    return digestLength;
  }

  @Override
  public void update(byte[] input, int offset, int length) {
    sponge.absorb(input, offset, length);
  }

  @Override
  public byte[] digest() {
    byte[] digest = sponge.squeeze(digestLength);
    sponge.reset();
    return digest;
  }

  @Override
  public MessageDigest copy() {
    return new SpongeDigest(sponge.copy(), digestLength);
  }

  /** Collision resistance is half the bits of the digest or of the capacity, whichever is less. */
  @Override
  public Optional<SecurityLabel> label() {
    int capacity = Keccak.STATE_SIZE - sponge.rate;
    SecurityLabel label = HashFunction.label(Byte.SIZE * Math.min(digestLength, capacity) / 2);
    boolean isResearch =
        sponge.suffix == AbstractSponge.KECCAK_SUFFIX
            && label.status() == SecurityLabel.Status.STANDARD;
    return Optional.of(
        isResearch ? new SecurityLabel(label.bits(), SecurityLabel.Status.RESEARCH) : label);
  }

  @Override
  public void reset() {
    sponge.reset();
  }
}
