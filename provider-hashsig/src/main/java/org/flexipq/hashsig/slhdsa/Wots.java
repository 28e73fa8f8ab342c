package org.flexipq.hashsig.slhdsa;

import static org.flexipq.hashsig.slhdsa.Address.WOTS_PK;
import static org.flexipq.hashsig.slhdsa.Address.WOTS_PRF;

import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import org.flexipq.api.internal.Bytes;

/**
 * WOTS+, the one-time signature of an n-byte message (section 5). {@link Hashes#f} walks its
 * chains.
 */
final class Wots {
  static final int LG_W = 4;
  private static final int W = 1 << LG_W;

  private Wots() {}

  /** Algorithm 6, wots_pkGen, for {@code count} keys at once. */
  static byte[] pkGen(BatchHashes hashes, int count, IntFunction<Address> keys) {
    int len = hashes.set.len;
    IntFunction<Address> chains = i -> keys.apply(i / len).at(i % len, 0);
    byte[] ends = hashes.chainsFromSeed(count * len, chains, WOTS_PRF, W - 1);
    return hashes.t(count, i -> keys.apply(i).withType(WOTS_PK), ends);
  }

  /** Algorithm 7, wots_sign. */
  static void sign(BatchHashes hashes, byte[] m, Address adrs, ByteBuffer sig) {
    int[] msg = hashes.set.digits.of(m);
    for (int i = 0; i < msg.length; i++) {
      byte[] sk = hashes.prf(adrs.withType(WOTS_PRF).at(i, 0));
      hashes.f(adrs.at(i, 0), sk, msg[i]);
      sig.put(sk);
    }
  }

  /** Algorithm 8, wots_pkFromSig. */
  static byte[] pkFromSig(Hashes hashes, ByteBuffer sig, byte[] m, Address adrs) {
    int[] msg = hashes.set.digits.of(m);
    byte[][] tmp = new byte[msg.length][];
    for (int i = 0; i < msg.length; i++) {
      tmp[i] = Bytes.take(sig, hashes.set.n);
      hashes.f(adrs.at(i, msg[i]), tmp[i], W - 1 - msg[i]);
    }
    return hashes.t(adrs.withType(WOTS_PK), Bytes.concat(tmp));
  }
}
