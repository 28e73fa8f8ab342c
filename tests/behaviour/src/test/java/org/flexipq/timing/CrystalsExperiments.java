package org.flexipq.timing;

import static org.flexipq.timing.Experiments.pick;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KEM;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.testkit.Samples;
import org.flexipq.timing.FixedAgainstRandom.Experiment;

/**
 * The experiments on ML-KEM, X-Wing and ML-DSA. A key is used once before it is timed, since its
 * first use samples the public matrix, whose time may vary.
 */
final class CrystalsExperiments {
  private static final SplittableRandom RANDOM = new SplittableRandom(3);

  private CrystalsExperiments() {}

  /** One key; genuine ciphertexts against rejected ones, with one bit changed anywhere. */
  static Experiment rejection(String set) throws Exception {
    KeyPair keys = Registry.generateKeyPair(set);
    KEM.Decapsulator receiver = Registry.getKEM(set).newDecapsulator(keys.getPrivate());
    return genuine -> {
      byte[] c = encapsulation(keys.getPublic());
      c[RANDOM.nextInt(c.length)] ^= (byte) (genuine ? 0 : 1);
      return () -> receiver.decapsulate(c);
    };
  }

  /** One key; a fixed ciphertext, and so a fixed message and noise, against new ones. */
  static Experiment ciphertexts(String set) throws Exception {
    KeyPair keys = Registry.generateKeyPair(set);
    KEM.Decapsulator receiver = Registry.getKEM(set).newDecapsulator(keys.getPrivate());
    byte[] one = encapsulation(keys.getPublic());
    return fixed -> {
      byte[] other = encapsulation(keys.getPublic());
      // X-Wing's point is public and stays new, as BigInteger reads it in a time that varies.
      System.arraycopy(fixed ? one : other.clone(), 0, other, 0, Math.min(other.length, 1088));
      return () -> receiver.decapsulate(other);
    };
  }

  /** A fixed key against many, each with a new ciphertext. */
  static Experiment decapsulationKeys(String set) throws Exception {
    List<byte[]> keys = Experiments.keys(set, set);
    return fixed -> {
      FlexiPrivateKey key = pick(keys, fixed);
      KEM.Decapsulator receiver = Registry.getKEM(set).newDecapsulator(key);
      receiver.decapsulate(encapsulation(key.publicKey()));
      byte[] c = encapsulation(key.publicKey());
      return () -> receiver.decapsulate(c);
    };
  }

  /**
   * A fixed key of ML-DSA-65 against many, each on a new mu. The number of rounds varies so much
   * that it would hide a small leak, so the experiment can keep to inputs that take one round.
   */
  static Experiment signers(boolean isOneRound) throws Exception {
    List<byte[]> keys = Experiments.keys("ML-DSA", "ML-DSA-65");
    return fixed -> {
      SeededKey key = ((SeededKey) pick(keys, fixed)).inForm(SeededKey.Form.EXPANDED);
      Signature signer = Registry.getSignature("ML-DSA-EXTERNAL-MU");
      signer.setParameter(HedgingSpec.DETERMINISTIC);
      signer.initSign(key);
      while (true) {
        byte[] mu = Samples.bytes(64, RANDOM.nextLong());
        boolean tookOneRound = hasFirstMask(key, mu, signer.sign(mu));
        if (tookOneRound || !isOneRound) {
          return () -> signer.sign(mu);
        }
      }
    };
  }

  /** Tells whether z's first three coefficients are within beta = 196 of the first round's mask. */
  private static boolean hasFirstMask(SeededKey key, byte[] mu, byte[] signature) {
    byte[] k = Arrays.copyOfRange(((RawKey) key).raw(), 32, 64);
    byte[] mask = shake256(shake256(k, new byte[32], mu), new byte[2]);
    long y = ByteBuffer.wrap(mask).order(ByteOrder.LITTLE_ENDIAN).getLong();
    long z = ByteBuffer.wrap(signature).order(ByteOrder.LITTLE_ENDIAN).getLong(48);
    for (int shift = 0; shift < 60; shift += 20) {
      if (Math.abs((y >> shift & 0xfffff) - (z >> shift & 0xfffff)) > 196) {
        return false;
      }
    }
    return true;
  }

  private static byte[] shake256(byte[]... parts) {
    SHAKEDigest shake = new SHAKEDigest(256);
    for (byte[] part : parts) {
      shake.update(part, 0, part.length);
    }
    byte[] output = new byte[64];
    shake.doFinal(output, 0, output.length);
    return output;
  }

  private static byte[] encapsulation(PublicKey key) throws Exception {
    return Registry.getKEM(key.getAlgorithm())
        .newEncapsulator(key, null, Samples.random(RANDOM.nextLong()))
        .encapsulate()
        .encapsulation();
  }
}
