package org.flexipq.zk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.PicnicParameterSpec;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.core.keys.KeySet;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicnicTest {
  @Test
  void lowMcHasItsKnownConstantsAndCiphertexts() throws Exception {
    for (Vector vector : Vector.read("picnic/lowmc.txt")) {
      int n = vector.integer("n");
      assertThat(
              LowMc.of(n, vector.integer("sboxes"), vector.integer("rounds"))
                  .apply(vector.bytes("key"), vector.bytes("plaintext")))
          .as("%s", vector)
          .isEqualTo(vector.bytes("ciphertext"));
    }
  }

  /** In these instances of Picnic, the key's extra 1 and the S-boxes meet the ends of words. */
  @ParameterizedTest
  @CsvSource({"128, 10, 20", "129, 43, 4", "192, 64, 4", "255, 85, 4", "256, 10, 38"})
  void lowMcOnWordsAgreesWithItsCircuit(int n, int sboxes, int rounds) {
    LowMc cipher = LowMc.of(n, sboxes, rounds);
    for (int seed = 0; seed < 20; seed += 2) {
      byte[] key = BitStrings.truncate(Samples.bytes(BitStrings.size(n), seed), n);
      byte[] block = BitStrings.truncate(Samples.bytes(BitStrings.size(n), seed + 1), n);
      long[] wires = new long[Parties.SHARES * n];
      BitStrings.slice(new byte[][] {key}, row -> 0, 1, 0, n, wires);
      byte[][] expected = {new byte[key.length]};
      BitStrings.unslice(cipher.evaluate(Parties.ALONE, wires, block), n, 0, 1, expected, 0);

      assertThat(cipher.apply(key, block)).isEqualTo(expected[0]);
    }
  }

  @Test
  void referenceKnownAnswersAreReproduced() throws Exception {
    KeyFactory factory = Registry.getKeyFactory("Picnic");
    for (Vector vector : Vector.read("picnic/reference-kat.txt")) {
      ParameterSet set = (ParameterSet) Registry.getAlgParamSpec(vector.text("params"));
      PrivateKey key =
          factory.generatePrivate(new RawKeySpec(set, vector.bytes("raw_private_key")));
      PublicKey publicKey =
          factory.generatePublic(new RawKeySpec(set, vector.bytes("raw_public_key")));

      assertThat(sign("Picnic", key, vector.bytes("message")))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signature"));
      assertThat(verifies("Picnic", publicKey, vector.bytes("message"), vector.bytes("signature")))
          .isTrue();
    }
  }

  @Test
  void bouncyCastlesSignaturesAreReproduced() throws Exception {
    for (Vector vector : Vector.read("picnic/bc180-sign.txt")) {
      FlexiPrivateKey key = (FlexiPrivateKey) KeyFiles.decode(vector.bytes("private_key"));
      byte[] signature = sign(vector.text("algorithm"), key, vector.bytes("message"));

      assertThat(key.getEncoded()).isEqualTo(vector.bytes("private_key"));
      assertThat(key.publicKey().getEncoded()).isEqualTo(vector.bytes("public_key"));
      assertThat(Registry.getMessageDigest("SHA-256").digest(signature))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signature_sha256"));
    }
  }

  @Test
  void bouncyCastlesVerdictsAreOurs() throws Exception {
    for (Vector vector : Vector.read("picnic/bc180-verify.txt")) {
      PublicKey key = (PublicKey) KeyFiles.decode(vector.bytes("public_key"));

      assertThat(
              verifies(
                  vector.text("algorithm"),
                  key,
                  vector.bytes("message"),
                  vector.bytes("signature")))
          .as("%s", vector)
          .isEqualTo(Boolean.parseBoolean(vector.text("valid")));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "picnicl1fs, Picnic",
    "picnicl1ur, SHA512withPicnic",
    "picnicl1full, SHAKE256withPicnic",
    "picnicl5full, SHA3-512withPicnic"
  })
  void bouncyCastleAgreesInBothDirections(String set, String algorithm) throws Exception {
    Provider peer = new BouncyCastlePQCProvider();
    byte[] message = Samples.bytes(77, 1);
    var theirGenerator = java.security.KeyPairGenerator.getInstance("Picnic", peer);
    theirGenerator.initialize(PicnicParameterSpec.fromName(set), Samples.random(1));
    KeyPair theirKeys = theirGenerator.generateKeyPair();
    var theirs = java.security.Signature.getInstance(algorithm, peer);
    theirs.initSign(theirKeys.getPrivate());
    theirs.update(message);
    assertThat(verifies(algorithm, theirKeys.getPublic(), message, theirs.sign())).isTrue();

    KeyPair keys = generate(set);
    Signature hedged = Registry.getSignature(algorithm);
    hedged.initSign(keys.getPrivate(), Samples.random(1));
    byte[] signature = hedged.sign(message);
    theirs.initVerify(
        java.security.KeyFactory.getInstance("Picnic", peer)
            .generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded())));
    theirs.update(message);

    assertThat(theirs.verify(signature)).isTrue();
    assertThat(signature).isNotEqualTo(sign(algorithm, keys.getPrivate(), message));
  }

  @Test
  void generatorTakesBouncyCastlesSpec() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("Picnic");

    generator.initialize(PicnicParameterSpec.picnicl1full);

    assertThat(generator.genKeyPair().getPublic()).asString().startsWith("Picnic-L1-full ");
    assertThatThrownBy(() -> generator.initialize(PicnicParameterSpec.picnic3l1))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("Picnic3");
  }

  @Test
  void picnic3IsRefusedByName() throws Exception {
    byte[] key =
        KeyInfo.encodePublic(
            ZkbRegistrar.PICNIC_KEY_OID + 7, null, Der.octetsOf(new byte[35]).encode());

    assertThatThrownBy(() -> generate("picnic3l1"))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("Picnic3");
    assertThatThrownBy(() -> KeyFiles.decode(key))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("Picnic3");
  }

  @ParameterizedTest
  @CsvSource({
    "0, the id",
    "1, belong together",
    "17, belong together",
    "18, belong together",
    "34, must be zero",
    "51, must be zero"
  })
  void damagedPrivateKeyNamesTheCause(int position, String cause) throws Exception {
    KeySet set = (KeySet) Registry.getAlgParamSpec("Picnic-L1-full");
    RawKeySpec damaged =
        new RawKeySpec(
            set,
            Samples.flipped(
                ((RawKey) set.generate(Samples.random(1), Progress.NONE).getPrivate()).raw(),
                position));

    assertThatThrownBy(() -> Registry.getKeyFactory("Picnic").generatePrivate(damaged))
        .hasMessageContaining(cause);
  }

  private static KeyPair generate(String set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("Picnic");
    generator.initialize(new NamedParameterSpec(set), Samples.random(2));
    return generator.genKeyPair();
  }

  private static byte[] sign(String algorithm, PrivateKey key, byte[] message)
      throws GeneralSecurityException {
    Signature engine = Registry.getSignature(algorithm);
    engine.initSign(key);
    return engine.sign(message);
  }

  private static boolean verifies(String algorithm, PublicKey key, byte[] message, byte[] signature)
      throws GeneralSecurityException {
    Signature engine = Registry.getSignature(algorithm);
    engine.initVerify(key);
    return engine.verify(message, signature);
  }
}
