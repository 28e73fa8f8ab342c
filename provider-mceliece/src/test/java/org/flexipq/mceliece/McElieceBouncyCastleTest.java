package org.flexipq.mceliece;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Optional;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.McElieceCCA2KeyGenParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.McElieceKeyGenParameterSpec;
import org.flexipq.api.Cipher;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.Registry;
import org.flexipq.core.math.Bits;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against version 1.80, which has these classes, but does not register them. */
class McElieceBouncyCastleTest {
  private static final BouncyCastlePQCProvider THEIRS = new BouncyCastlePQCProvider();

  static {
    new org.bouncycastle.pqc.jcajce.provider.McEliece.Mappings().configure(THEIRS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA-1", "SHA-224", "SHA-256", "SHA-384", "SHA-512"})
  void itsKobaraImaiKeysWorkBothWays(String digest) throws Exception {
    KeyPair theirs = generate(McEliece.KI, new McElieceCCA2KeyGenParameterSpec(9, 20, digest));

    assertAgree(McEliece.KI, translated(McEliece.KI, theirs), theirs, 0, 1, 50, 700);
  }

  @Test
  void originalKeysOfEitherSideWorkBothWays() throws Exception {
    KeyPair theirs = generate(McEliece.ORIGINAL, new McElieceKeyGenParameterSpec(9, 17));
    KeyPair ours = McEliece.generate(McEliece.ORIGINAL, "m9-t17");
    var factory = java.security.KeyFactory.getInstance(McEliece.ORIGINAL, THEIRS);
    KeyPair oursThere =
        new KeyPair(
            factory.generatePublic(new X509EncodedKeySpec(ours.getPublic().getEncoded())),
            factory.generatePrivate(new PKCS8EncodedKeySpec(ours.getPrivate().getEncoded())));

    assertAgree(McEliece.ORIGINAL, translated(McEliece.ORIGINAL, theirs), theirs, 0, 1, 44);
    assertAgree(McEliece.ORIGINAL, ours, oursThere, 0, 1, 44);
  }

  @Test
  void generatorsTakeItsSpecs() throws Exception {
    var original = Registry.getKeyPairGenerator(McEliece.ORIGINAL);
    var kobaraImai = Registry.getKeyPairGenerator(McEliece.KI);

    original.initialize(new McElieceKeyGenParameterSpec(8, 9));
    kobaraImai.initialize(new McElieceCCA2KeyGenParameterSpec(9, 11));

    assertThat(original.genKeyPair().getPublic()).asString().startsWith("McEliece-m8-t9-original ");
    assertThat(kobaraImai.genKeyPair().getPublic()).asString().startsWith("McEliece-m9-t11 ");
  }

  /** FlexiProvider's dialect has no oracle, but its mask is the JDK's generator. */
  @Test
  void flexiProvidersMaskIsSha1Prng() throws Exception {
    byte[] r = Samples.bytes(32, 1);
    SecureRandom jdk = SecureRandom.getInstance("SHA1PRNG", "SUN");
    jdk.setSeed(r);
    byte[] expected = new byte[5003];
    jdk.nextBytes(expected);
    byte[] mask = new byte[expected.length];

    MaskGenerator.apply(McElieceOptions.Dialect.FLEXIPROVIDER, r, mask, 0);

    assertThat(mask).isEqualTo(expected);
  }

  @Test
  void flexiProviderIsNeverSentAC5ThatItCannotRead() throws Exception {
    KeyPair keys =
        translated(
            McEliece.KI,
            generate(McEliece.KI, new McElieceCCA2KeyGenParameterSpec(8, 10, "SHA-1")));
    McElieceOptions options =
        McElieceOptions.DEFAULT.withDialect(McElieceOptions.Dialect.FLEXIPROVIDER);
    Cipher encrypter = McEliece.encrypter(keys.getPublic(), options, Samples.random(1));
    McEliecePrivateKey key = (McEliecePrivateKey) keys.getPrivate();
    ErrorCoding coding = new ErrorCoding(key.publicKey().vectors(), false);

    for (int i = 0; i < 2000; i++) {
      byte[] sealed = encrypter.doFinal(new byte[0]);
      long[] word = Bits.fromBytes(sealed, sealed.length - 32, 32, 256);
      byte[] c5 = new byte[coding.size()];
      key.use(
              code ->
                  Optional.of(c5)
                      .filter(
                          out ->
                              coding.toBytes(code.decode(word, options.decoding).errors(), out, 0)
                                  != 0))
          .orElseThrow();
      assertThat(c5[0]).isNotZero();
    }
    McEliece.assertRefused(
        McEliece.decrypter(key, McElieceOptions.DEFAULT), encrypter.doFinal(new byte[1]));
    assertThat(McEliece.decrypter(key, options).doFinal(encrypter.doFinal(new byte[1])))
        .containsExactly(0);
  }

  private static KeyPair generate(String name, AlgorithmParameterSpec spec) throws Exception {
    var generator = java.security.KeyPairGenerator.getInstance(name, THEIRS);
    generator.initialize(spec, Samples.random(1));
    return generator.generateKeyPair();
  }

  private static KeyPair translated(String name, KeyPair theirs) throws Exception {
    KeyFactory factory = Registry.getKeyFactory(name);
    return new KeyPair(
        (PublicKey) factory.translateKey(theirs.getPublic()),
        (PrivateKey) factory.translateKey(theirs.getPrivate()));
  }

  private static void assertAgree(String name, KeyPair ours, KeyPair theirs, int... lengths)
      throws Exception {
    for (int length : lengths) {
      byte[] message = Samples.bytes(length, 1);
      var peer = javax.crypto.Cipher.getInstance(name, THEIRS);
      peer.init(javax.crypto.Cipher.ENCRYPT_MODE, theirs.getPublic(), Samples.random(length));
      byte[] fromThem = peer.doFinal(message);
      byte[] fromUs =
          McEliece.encrypter(ours.getPublic(), McElieceOptions.DEFAULT, Samples.random(~length))
              .doFinal(message);
      peer.init(javax.crypto.Cipher.DECRYPT_MODE, theirs.getPrivate());

      // Its original scheme makes no block of an empty message.
      if (fromThem.length > 0) {
        assertThat(McEliece.decrypter(ours.getPrivate(), McElieceOptions.DEFAULT).doFinal(fromThem))
            .isEqualTo(message);
      }
      assertThat(peer.doFinal(fromUs)).isEqualTo(message);
    }
  }
}
