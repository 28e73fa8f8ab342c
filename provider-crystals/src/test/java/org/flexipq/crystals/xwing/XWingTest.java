package org.flexipq.crystals.xwing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.BadPaddingException;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.crypto.xwing.XWingKEMExtractor;
import org.bouncycastle.pqc.crypto.xwing.XWingKEMGenerator;
import org.bouncycastle.pqc.crypto.xwing.XWingPrivateKeyParameters;
import org.bouncycastle.pqc.crypto.xwing.XWingPublicKeyParameters;
import org.flexipq.api.KEM;
import org.flexipq.api.internal.Bytes;
import org.flexipq.crystals.Keys;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XWingTest {
  private static final String SET = "X-Wing";

  @Test
  void keysAndSecretsAreThoseOfTheDrafts() throws Exception {
    for (Vector vector : Vector.read("mlkem/xwing.txt")) {
      KeyPair keys = Keys.fromSeed(SET, vector.bytes("seed"));
      if (vector.has("pkcs8")) {
        assertThat(keys.getPrivate().getEncoded()).isEqualTo(vector.bytes("pkcs8"));
        assertThat(keys.getPublic().getEncoded()).isEqualTo(vector.bytes("spki"));
        assertThat(Keys.decodePrivate(SET, vector.bytes("pkcs8"))).isEqualTo(keys.getPrivate());
        assertThat(Keys.decodePublic(SET, vector.bytes("spki"))).isEqualTo(keys.getPublic());
        continue;
      }
      KEM.Encapsulated sent =
          Keys.encapsulate(Keys.rawPublic(SET, vector.bytes("publicKey")), vector.bytes("random"));

      assertThat(Keys.raw(keys.getPublic())).isEqualTo(vector.bytes("publicKey"));
      assertThat(sent.encapsulation()).isEqualTo(vector.bytes("ciphertext"));
      assertThat(Keys.decapsulate(keys.getPrivate(), vector.bytes("ciphertext")))
          .isEqualTo(sent.secret())
          .isEqualTo(vector.bytes("sharedSecret"));
    }
  }

  @Test
  void keysCrossToBouncyCastleAndBack() throws Exception {
    Provider peer = new BouncyCastleProvider();
    KeyPair ours = Keys.seeded(SET, 1);
    KeyPair its = java.security.KeyPairGenerator.getInstance("X-WING", peer).generateKeyPair();
    KeyFactory factory = KeyFactory.getInstance("X-WING", peer);
    byte[] secret = ours.getPrivate().getEncoded();
    byte[] known = ours.getPublic().getEncoded();

    KEM.Encapsulated sent = Keys.encapsulate(its.getPublic(), new byte[64]);

    assertThat(Keys.decapsulate(its.getPrivate(), sent.encapsulation())).isEqualTo(sent.secret());
    assertThat(factory.generatePrivate(new PKCS8EncodedKeySpec(secret)).getEncoded())
        .isEqualTo(secret);
    assertThat(factory.generatePublic(new X509EncodedKeySpec(known)).getEncoded()).isEqualTo(known);
  }

  /** The last change sets bit 255 of the point, which X25519 ignores and the combiner does not. */
  @Test
  void bouncyCastleAgreesOnGenuineAndChangedCiphertexts() throws Exception {
    for (int round = 0; round < 5; round++) {
      byte[] seed = Samples.bytes(32, round);
      KeyPair keys = Keys.fromSeed(SET, seed);
      XWingKEMExtractor receiver = new XWingKEMExtractor(new XWingPrivateKeyParameters(seed));
      SecretWithEncapsulation its =
          new XWingKEMGenerator(Samples.random(round))
              .generateEncapsulated(new XWingPublicKeyParameters(Keys.raw(keys.getPublic())));
      KEM.Encapsulated ours = Keys.encapsulate(keys.getPublic(), Samples.bytes(64, round));
      byte[] c = ours.encapsulation();
      byte[] withHighBit = c.clone();
      withHighBit[c.length - 1] |= (byte) 0x80;

      assertThat(Keys.decapsulate(keys.getPrivate(), its.getEncapsulation()))
          .isEqualTo(its.getSecret());
      assertThat(receiver.extractSecret(c)).isEqualTo(ours.secret());
      for (byte[] changed :
          new byte[][] {Samples.flipped(c, 0), Samples.flipped(c, 1100), withHighBit}) {
        assertThat(Keys.decapsulate(keys.getPrivate(), changed))
            .isEqualTo(receiver.extractSecret(changed))
            .isNotEqualTo(ours.secret());
      }
    }
  }

  /** These are 0, 1, the two points of order 8, p - 1, p, p + 1, and 0 with bit 255 set. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "00",
        "01",
        "e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800",
        "5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157",
        "ecffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
        "edffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
        "eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7f",
        "0000000000000000000000000000000000000000000000000000000000000080"
      })
  void aPointOfSmallOrderIsRefusedInAKeyAndInACiphertext(String hex) throws Exception {
    byte[] point = Arrays.copyOf(HexFormat.of().parseHex(hex), 32);
    KeyPair keys = Keys.seeded(SET, 1);
    byte[] pkM = Arrays.copyOf(Keys.raw(keys.getPublic()), 1184);

    assertThatThrownBy(() -> Keys.rawPublic(SET, Bytes.concat(pkM, point)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("small order");
    assertThatThrownBy(
            () -> Keys.decapsulate(keys.getPrivate(), Bytes.concat(new byte[1088], point)))
        .isInstanceOf(BadPaddingException.class)
        .hasMessage("decryption failed");
  }

  @Test
  void theHalfOfMlKemGetsTheModulusCheck() throws Exception {
    byte[] pk = Keys.raw(Keys.seeded(SET, 1).getPublic());
    Arrays.fill(pk, 0, 2, (byte) -1);

    assertThatThrownBy(() -> Keys.rawPublic(SET, pk))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("3329");
  }
}
