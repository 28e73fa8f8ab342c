package org.flexipq.crystals.mlkem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.crypto.BadPaddingException;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.bouncycastle.crypto.kems.MLKEMExtractor;
import org.bouncycastle.crypto.kems.MLKEMGenerator;
import org.bouncycastle.crypto.params.MLKEMPrivateKeyParameters;
import org.bouncycastle.crypto.util.PrivateKeyFactory;
import org.flexipq.api.KEM;
import org.flexipq.api.Registry;
import org.flexipq.core.hash.Sponge;
import org.flexipq.crystals.Keys;
import org.flexipq.crystals.ring.BitPacking;
import org.flexipq.crystals.ring.NttSchedule;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MlKemTest {
  private static final String SET = "ML-KEM-768";

  /** This catches a wrong scheme in a build that has no outside vectors. */
  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"})
  void bouncyCastleGetsTheSameBytesFromTheSameSeeds(String set) throws Exception {
    for (int seed = 0; seed < 50; seed++) {
      KeyPair keys = Keys.seeded(set, seed);
      var its =
          (MLKEMPrivateKeyParameters) PrivateKeyFactory.createKey(keys.getPrivate().getEncoded());
      byte[] m = Samples.bytes(32, -seed);
      SecretWithEncapsulation expected =
          new MLKEMGenerator(Samples.replaying(m))
              .generateEncapsulated(its.getPublicKeyParameters());
      byte[] wrong = Samples.flipped(expected.getEncapsulation(), 15 * seed);

      KEM.Encapsulated sent = Keys.encapsulate(Keys.rawPublic(set, its.getPublicKey()), m);

      assertThat(Keys.expanded(keys.getPrivate())).isEqualTo(its.getEncoded());
      assertThat(sent.encapsulation()).isEqualTo(expected.getEncapsulation());
      assertThat(Keys.decapsulate(keys.getPrivate(), sent.encapsulation()))
          .isEqualTo(sent.secret())
          .isEqualTo(expected.getSecret());
      assertThat(Keys.decapsulate(keys.getPrivate(), wrong))
          .isEqualTo(new MLKEMExtractor(its).extractSecret(wrong));
    }
  }

  @Test
  void aChangeToAnyByteOfTheCiphertextGivesTheRejectionSecret() throws Exception {
    byte[] seed = Samples.bytes(64, 1);
    byte[] z = Arrays.copyOfRange(seed, 32, 64);
    KeyPair keys = Keys.fromSeed(SET, seed);
    byte[] c = Keys.encapsulate(keys.getPublic(), new byte[32]).encapsulation();

    for (int position = 0; position < c.length; position++) {
      byte[] wrong = Samples.flipped(c, position);

      assertThat(Keys.decapsulate(keys.getPrivate(), wrong))
          .isEqualTo(Sponge.shake256(32, z, wrong));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 768, 1087, 1089})
  void aCiphertextOfAnotherLengthIsRefused(int length) throws Exception {
    PrivateKey key = Keys.seeded(SET, 1).getPrivate();

    assertThatThrownBy(() -> Keys.decapsulate(key, new byte[length]))
        .isInstanceOf(BadPaddingException.class)
        .hasMessage("decryption failed");
  }

  @Test
  void eachDamagedPartOfAnExpandedKeyIsNamed() throws Exception {
    byte[] dk = Keys.expanded(Keys.seeded(SET, 1).getPrivate());

    assertRefused(Samples.flipped(dk, 0), "does not belong to its public key");
    assertRefused(withCoefficientQ(dk, 0), "a coefficient of its secret vector");
    assertRefused(withCoefficientQ(dk, 1152), "a coefficient of its public key");
    assertRefused(Samples.flipped(dk, 1152 + 1184), "the hash in it");
    assertRefused(Samples.resized(dk, 1), "has 2401 bytes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"})
  void aChangeToAnyCoefficientOfTheSecretVectorIsNoticed(String name) throws Exception {
    MlKemSet set = (MlKemSet) Registry.getParameterSet(name);
    byte[] dk = Keys.expanded(Keys.seeded(name, 1).getPrivate());
    int[] sHat = BitPacking.unpack(dk, 0, MlKemSet.Q_BITS, set.k);
    assertThat(Keys.expanded(Keys.rawPrivate(name, dk))).isEqualTo(dk);

    for (int i = 0; i < sHat.length; i++) {
      int[] changed = sHat.clone();
      changed[i] = (sHat[i] + 1 + i) % MlKemSet.Q;
      BitPacking.pack(changed, MlKemSet.Q_BITS, dk, 0);

      assertThatThrownBy(() -> Keys.rawPrivate(name, dk))
          .hasMessageContaining("does not belong to its public key");
    }
  }

  /** A faulty converter could write such keys, with a hash that fits them. */
  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"})
  void aPublicVectorInAWrongOrderOrWithLargeNoiseIsNoticed(String name) throws Exception {
    MlKemSet set = (MlKemSet) Registry.getParameterSet(name);
    byte[] dk = Keys.expanded(Keys.seeded(name, 1).getPrivate());
    int[] tHat = BitPacking.unpack(dk, set.vectorSize, MlKemSet.Q_BITS, set.k);
    assertThat(Keys.expanded(Keys.rawPrivate(name, withPublicVector(set, dk, tHat)))).isEqualTo(dk);

    int n = NttSchedule.N;
    for (int p = 0; p < set.k; p++) {
      int next = (p + 1) % set.k;
      int[] swapped = tHat.clone();
      System.arraycopy(tHat, p * n, swapped, next * n, n);
      System.arraycopy(tHat, next * n, swapped, p * n, n);
      int[] noisy = tHat.clone();
      for (int i = p * n; i < (p + 1) * n; i += 2) {
        noisy[i] = (noisy[i] + 200) % MlKemSet.Q; // This adds the constant polynomial 200.
      }

      for (int[] wrong : new int[][] {swapped, noisy}) {
        assertThatThrownBy(() -> Keys.rawPrivate(name, withPublicVector(set, dk, wrong)))
            .hasMessageContaining("does not belong to its public key");
      }
    }
  }

  @Test
  void aPublicKeyIsAcceptedExactlyIfEachCoefficientIsBelowQ() throws Exception {
    MlKemSet set = (MlKemSet) Registry.getParameterSet(SET);
    int[] tHat = new int[set.k * NttSchedule.N];
    Arrays.fill(tHat, MlKemSet.Q - 1);
    byte[] ek = new byte[set.publicKeySize()];
    Arrays.fill(ek, (byte) -1);
    BitPacking.pack(tHat, MlKemSet.Q_BITS, ek, 0);
    assertThat(set.publicKey(ek.clone()).raw()).isEqualTo(ek);

    for (int i = 0; i < tHat.length; i++) {
      for (int tooLarge : new int[] {MlKemSet.Q, (1 << MlKemSet.Q_BITS) - 1}) {
        int[] changed = tHat.clone();
        changed[i] = tooLarge;
        BitPacking.pack(changed, MlKemSet.Q_BITS, ek, 0);

        assertThatThrownBy(() -> set.publicKey(ek)).hasMessageContaining("is not below 3329");
      }
    }
  }

  @Test
  void aKeyThatIsDestroyedAfterInitNoLongerDecapsulates() throws Exception {
    PrivateKey key = Keys.seeded(SET, 1).getPrivate();
    KEM.Decapsulator receiver = Registry.getKEM(SET).newDecapsulator(key);

    key.destroy();

    assertThatThrownBy(() -> receiver.decapsulate(new byte[1088]))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("destroyed");
  }

  @Test
  void threadsThatFirstUseAKeyTogetherAllGetTheSecret() throws Exception {
    KeyPair keys = Keys.seeded(SET, 1);
    KEM.Encapsulated sent = Keys.encapsulate(keys.getPublic(), new byte[32]);
    for (int round = 0; round < 50; round++) {
      PrivateKey fresh = Keys.decodePrivate(SET, keys.getPrivate().getEncoded());

      assertThat(IntStream.range(0, 4).parallel().mapToObj(i -> secret(fresh, sent)))
          .containsOnly(sent.secret());
    }
  }

  private static byte[] secret(PrivateKey key, KEM.Encapsulated sent) {
    try {
      return Keys.decapsulate(key, sent.encapsulation());
    } catch (java.security.GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  private static byte[] withPublicVector(MlKemSet set, byte[] dk, int[] tHat) {
    byte[] changed = dk.clone();
    BitPacking.pack(tHat, MlKemSet.Q_BITS, changed, set.vectorSize);
    int end = set.vectorSize + set.publicKeySize();
    byte[] h = Sponge.sha3(32, Arrays.copyOfRange(changed, set.vectorSize, end));
    System.arraycopy(h, 0, changed, end, h.length);
    return changed;
  }

  private static byte[] withCoefficientQ(byte[] key, int offset) {
    byte[] changed = key.clone();
    changed[offset] = (byte) MlKemSet.Q;
    changed[offset + 1] = (byte) (key[offset + 1] & 0xf0 | MlKemSet.Q >> 8);
    return changed;
  }

  private static void assertRefused(byte[] dk, String cause) {
    assertThatThrownBy(() -> Keys.rawPrivate(SET, dk))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
