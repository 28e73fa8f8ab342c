package org.flexipq.lattice.ntru;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.core.keys.NamedPublicKey;

/** The polynomial h, whose packed coefficients are the raw key. */
final class NtruPublicKey extends NamedPublicKey<NtruParameters> {
  @Serial private static final long serialVersionUID = 1;

  private final int[] h;

  NtruPublicKey(NtruParameters set, int[] h) {
    super(set, set.pack(h));
    this.h = h;
  }

  /** The weights fix f(1) h(1) = p g(1), which most damage breaks, and so does h = 0. */
  static NtruPublicKey decode(NtruParameters set, byte[] packed) throws InvalidKeySpecException {
    if (packed.length != set.publicKeySize()) {
      throw new InvalidKeySpecException(
          "its h has " + packed.length + " bytes, and " + set + " needs " + set.publicKeySize());
    }
    int[] h =
        set.unpack(packed)
            .orElseThrow(() -> new InvalidKeySpecException("its h has bits set that must be zero"));
    int[] sums = set.keyWeights.stream().mapToInt(each -> each.plus() - each.minus()).toArray();
    int small = sums.length == 1 ? sums[0] : sums[0] * sums[1] + sums[2];
    long f = set.plainF ? small : 1L + set.family.p() * (long) small;
    long pg = (long) set.family.p() * (set.gWeight.plus() - set.gWeight.minus());
    if ((f * Ring.sum(h) - pg) % set.q != 0) {
      throw new InvalidKeySpecException("its h is damaged, or is not one of " + set);
    }
    return new NtruPublicKey(set, h);
  }

  int[] h() {
    return h;
  }
}
