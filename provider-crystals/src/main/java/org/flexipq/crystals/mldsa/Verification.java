package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import java.util.Optional;
import org.flexipq.core.keys.NamedPublicKey;

/**
 * Algorithm 8, ML-DSA.Verify_internal, once mu is known. Nothing here is secret. An object serves
 * one set and one thread, and uses the same vectors for every signature: allocating them would take
 * a fifth of the time.
 */
final class Verification {
  private final MlDsaSet set;
  private final int[] zAndC;
  private final int[] wApprox;
  private final int[] w1;
  private final NttLanes zAndCHat;
  private final NttLanes product;

  Verification(MlDsaSet set) {
    this.set = set;
    zAndC = new int[(set.l + 1) * N];
    wApprox = new int[set.k * N];
    w1 = new int[set.k * N];
    zAndCHat = new NttLanes(set.l + 1);
    product = new NttLanes(set.k);
  }

  boolean isFor(MlDsaSet other) {
    return set.equals(other);
  }

  /** Takes a key of its set, and any bytes as the signature sigma. */
  boolean verify(NamedPublicKey<MlDsaSet> pk, byte[] mu, byte[] sigma) {
    if (sigma.length != set.outputSize()) {
      return false;
    }
    byte[] cTilde = Encodings.cTilde(set, sigma);
    int[] z = Encodings.z(set, sigma);
    Optional<int[]> hints = Encodings.hints(set, sigma);
    if (hints.isEmpty() || RoundingLanes.normReaches(z, set.gamma1 - set.beta)) {
      return false;
    }
    System.arraycopy(z, 0, zAndC, 0, z.length);
    Sampling.sampleInBall(set, cTilde, zAndC, z.length);

    // wApprox = A z - c t1 2^d
    PreparedKey.of(pk).aHatAndT1Hat().times(zAndCHat.forward(zAndC), product).inverse(wApprox);
    RoundingLanes.reduce(wApprox);

    set.rounding.highBits(wApprox, w1); // This is UseHint wherever the hint is 0.
    for (int index : hints.get()) {
      w1[index] = set.rounding.useHint(wApprox[index]);
    }
    return Arrays.equals(cTilde, Signing.commitmentHash(set, mu, w1));
  }
}
