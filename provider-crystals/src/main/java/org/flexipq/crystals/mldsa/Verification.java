package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import java.util.Optional;
import org.flexipq.core.keys.NamedPublicKey;

/** Algorithm 8, ML-DSA.Verify_internal, once mu is known. Nothing here is secret. */
final class Verification {
  private Verification() {}

  /** Takes any bytes as the signature sigma. */
  static boolean verify(NamedPublicKey<MlDsaSet> pk, byte[] mu, byte[] sigma) {
    MlDsaSet set = pk.parameterSet();
    if (sigma.length != set.outputSize()) {
      return false;
    }
    byte[] cTilde = Encodings.cTilde(set, sigma);
    int[] z = Encodings.z(set, sigma);
    Optional<int[]> hints = Encodings.hints(set, sigma);
    if (hints.isEmpty() || RoundingLanes.normReaches(z, set.gamma1 - set.beta)) {
      return false;
    }
    int[] zAndC = Arrays.copyOf(z, z.length + N);
    Sampling.sampleInBall(set, cTilde, zAndC, z.length);

    int[] wApprox = new int[set.k * N]; // A z - c t1 2^d
    PreparedKey.of(pk)
        .aHatAndT1Hat()
        .times(new NttLanes(set.l + 1).forward(zAndC), new NttLanes(set.k))
        .inverse(wApprox);
    RoundingLanes.reduce(wApprox);

    int[] w1 = new int[wApprox.length];
    set.rounding.highBits(wApprox, w1); // This is UseHint wherever the hint is 0.
    for (int index : hints.get()) {
      w1[index] = set.rounding.useHint(wApprox[index]);
    }
    return Arrays.equals(cTilde, Signing.commitmentHash(set, mu, w1));
  }
}
