package org.flexipq.lattice.newhope;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.SecureRandom;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.hash.Words;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/** The three steps of the protocol. Polynomials on the wire are in the transform's domain. */
final class Exchange {
  private static final int N = NewHopeParameters.N;
  private static final int Q = NewHopeParameters.Q;
  private static final int SEED_SIZE = NewHopeParameters.SEED_SIZE;

  private Exchange() {}

  /** The initiator draws s, and offers b = a s + e with the seed of a. */
  static KeyPair offer(SecureRandom random) {
    byte[] seed = hashAndWipe(draw(random));
    try (NoiseLanes noise = noise(random)) {
      int[] s = NttLanes.forward(noise.polynomial(0));
      int[] b = NttLanes.multiplyAdd(expand(seed), s, NttLanes.forward(noise.polynomial(1)));
      return new KeyPair(new NewHopePublicKey(b, seed), new NewHopePrivateKey(s));
    }
  }

  /** The responder draws s', and replies with u = a s' + e' and hints about v = b s' + e''. */
  static KeyAgreement.Outcome reply(NewHopePublicKey offer, SecureRandom random) {
    try (NoiseLanes noise = noise(random)) {
      int[] s = NttLanes.forward(noise.polynomial(0));
      int[] u =
          NttLanes.multiplyAdd(expand(offer.tail()), s, NttLanes.forward(noise.polynomial(1)));
      int[] v = NttLanes.backwardProductAdd(offer.polynomial(), s, noise.polynomial(2));
      int[] dither = noise.dither();
      int[] hints = Reconciliation.hints(v, dither);
      byte[] secret = hashAndWipe(Reconciliation.bits(v, hints));
      Secret.wipe(s, v, dither);
      return new KeyAgreement.Outcome(
          secret, new NewHopePublicKey(u, BitOrder.LSB_FIRST.pack(hints, 2)));
    }
  }

  /** The initiator computes u s, which is close to v, and reconciles it. This uses up its key. */
  static byte[] finish(NewHopePrivateKey key, NewHopePublicKey reply) throws InvalidKeyException {
    int[] s = key.take();
    int[] v = NttLanes.backwardProductAdd(reply.polynomial(), s, new int[N]);
    byte[] bits = Reconciliation.bits(v, BitOrder.LSB_FIRST.unpack(reply.tail(), 0, N, 2));
    Secret.wipe(s, v);
    return hashAndWipe(bits);
  }

  /** Returns the public polynomial a: the 16-bit words of SHAKE128(seed) below 5q, modulo q. */
  static int[] expand(byte[] seed) {
    int[] a = new int[N];
    Sponge stream = Sponge.shake(HashFunction.SHAKE128).absorb(seed);
    byte[] block = new byte[stream.rate()];
    for (int found = 0; found < N; ) {
      stream.squeeze(block, 0, block.length);
      for (int at = 0; at < block.length && found < N; at += 2) {
        a[found] = Words.getShortLe(block, at);
        found -= ConstantTime.less(a[found], 5 * Q);
      }
    }
    NttLanes.reduce(a);
    return a;
  }

  private static NoiseLanes noise(SecureRandom random) {
    byte[] seed = draw(random);
    NoiseLanes noise = new NoiseLanes(seed);
    Secret.wipe(seed);
    return noise;
  }

  private static byte[] draw(SecureRandom random) {
    byte[] bytes = new byte[SEED_SIZE];
    random.nextBytes(bytes);
    return bytes;
  }

  private static byte[] hashAndWipe(byte[] bytes) {
    byte[] digest = HashFunction.rawJdk("SHA3-256").digest(bytes);
    Secret.wipe(bytes);
    return digest;
  }
}
