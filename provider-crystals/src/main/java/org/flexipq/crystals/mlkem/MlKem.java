package org.flexipq.crystals.mlkem;

import static org.flexipq.crystals.mlkem.MlKemSet.SYMBOL_SIZE;

import org.flexipq.api.KEM;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Sponge;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.math.ConstantTime;
import org.flexipq.crystals.keys.ExpandedKey;

/**
 * The internal algorithms of section 6. They turn {@link KPke} into a KEM that resists chosen
 * ciphertexts. Their inputs have been checked, and their randomness is given.
 */
public final class MlKem {
  /** What a public key keeps from its first use on. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Prepared(KPke.EncryptionKey ekPke, byte[] h) {
    static Prepared of(NamedPublicKey<MlKemSet> key) {
      return key.expanded(
          Prepared.class,
          ek ->
              new Prepared(
                  new KPke.EncryptionKey(ek.parameterSet(), ek.raw(), null), hashH(ek.raw())));
    }
  }

  private MlKem() {}

  /** Algorithm 16, ML-KEM.KeyGen_internal. The seed is d || z. */
  static ExpandedKey<MlKemSet> keyGen(MlKemSet set, byte[] seed) {
    byte[] d = Bytes.slice(seed, 0, SYMBOL_SIZE);
    byte[] z = Bytes.slice(seed, SYMBOL_SIZE, SYMBOL_SIZE);
    byte[] ek = new byte[set.publicKeySize()];
    byte[] dkPke = new byte[set.vectorSize];
    KPke.EncryptionKey ekPke = KPke.keyGen(set, d, ek, dkPke);
    byte[] h = hashH(ek);
    byte[] dk = Bytes.concat(dkPke, ek, h, z);
    Secret.wipe(d, z, dkPke);
    return new ExpandedKey<>(new NamedPublicKey<>(set, ek, new Prepared(ekPke, h)), dk);
  }

  /** Algorithm 17, ML-KEM.Encaps_internal. The caller wipes the 32 random bytes m. */
  public static KEM.Encapsulated encaps(NamedPublicKey<MlKemSet> ek, byte[] m) {
    Prepared prepared = Prepared.of(ek);
    byte[][] keyAndR = hashG(m, prepared.h); // (K, r) = G(m || H(ek))
    byte[] c = KPke.encrypt(prepared.ekPke, m, keyAndR[1]);
    Secret.wipe(keyAndR[1]);
    return new KEM.Encapsulated(keyAndR[0], c);
  }

  /**
   * Algorithm 18, ML-KEM.Decaps_internal. The ciphertext has its set's length. Whether it is
   * rejected is a secret, so both results are computed, and a mask chooses between them.
   */
  public static byte[] decaps(ExpandedKey<MlKemSet> dk, byte[] c) {
    MlKemSet set = dk.publicKey().parameterSet();
    byte[] z = Bytes.slice(dk.bytes(), set.expandedSize() - SYMBOL_SIZE, SYMBOL_SIZE);

    byte[] mPrime = KPke.decrypt(dkPke(dk), c);
    KEM.Encapsulated again = encaps(dk.publicKey(), mPrime); // Lines 6 and 8 give K' and c'.
    byte[] kPrime = again.secret();
    byte[] kBar = Sponge.shake256(SYMBOL_SIZE, z, c); // J(z || c)
    int isGenuine = ConstantTime.equal(c, again.encapsulation());
    for (int i = 0; i < SYMBOL_SIZE; i++) {
      kPrime[i] = (byte) ConstantTime.select(isGenuine, kPrime[i], kBar[i]);
    }
    Secret.wipe(z, mPrime, kBar, again.encapsulation());
    return kPrime;
  }

  /** Tells whether the secret vector belongs to the public key. */
  static boolean isPair(ExpandedKey<MlKemSet> dk) {
    return KPke.isPair(Prepared.of(dk.publicKey()).ekPke, dkPke(dk));
  }

  /** Returns H(ek). */
  static byte[] hashOf(NamedPublicKey<MlKemSet> ek) {
    return Prepared.of(ek).h.clone();
  }

  /** G is SHA3-512, cut into two halves (section 4.1). */
  static byte[][] hashG(byte[] first, byte[] second) {
    byte[] digest = Sponge.sha3(2 * SYMBOL_SIZE, first, second);
    byte[][] halves = {
      Bytes.slice(digest, 0, SYMBOL_SIZE), Bytes.slice(digest, SYMBOL_SIZE, SYMBOL_SIZE)
    };
    Secret.wipe(digest);
    return halves;
  }

  private static KPke.DecryptionKey dkPke(ExpandedKey<MlKemSet> dk) {
    MlKemSet set = dk.publicKey().parameterSet();
    return dk.vectors(KPke.DecryptionKey.class, bytes -> KPke.DecryptionKey.decode(set, bytes));
  }

  /** H is SHA3-256. */
  private static byte[] hashH(byte[] input) {
    return Sponge.sha3(SYMBOL_SIZE, input);
  }
}
