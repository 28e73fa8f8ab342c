package org.flexipq.crystals.mldsa;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.List;
import org.bouncycastle.jcajce.spec.MLDSAParameterSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.api.EngineType;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.crystals.Keys;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded comparisons, which catch a wrong scheme in a build that has no outside vectors. */
class MlDsaBouncyCastleTest {
  private static final Provider PEER = new BouncyCastleProvider();

  @ParameterizedTest
  @CsvSource({
    "ML-DSA-44, ML-DSA-44, 0",
    "ML-DSA-65, ML-DSA, 255",
    "ML-DSA-87, MLDSA, 1",
    "ML-DSA-44-WITH-SHA512, SHA512WITHMLDSA44, 7",
    "ML-DSA-65-WITH-SHA512, HASH-ML-DSA, 0",
    "ML-DSA-87, HASH-ML-DSA, 255",
    "ML-DSA-65, ML-DSA-EXTERNAL-MU, 0",
    "ML-DSA-65, ML-DSA-CALCULATE-MU, 9",
    "ML-DSA-65, HASH-ML-DSA-EXTERNAL-HASH, 3",
    "ML-DSA-87-WITH-SHA512, ML-DSA-87-WITH-SHA512-EXTERNAL-HASH, 0"
  })
  void theSameSeedsGiveTheSameKeysAndSignatures(String set, String algorithm, int contextLength)
      throws Exception {
    for (int seed = 0; seed < 20; seed++) {
      KeyPairGenerator generator = KeyPairGenerator.getInstance(set, PEER);
      generator.initialize(MLDSAParameterSpec.fromName(set), Samples.random(seed));
      KeyPair its = generator.generateKeyPair();
      KeyPair ours = Keys.seeded(set, seed);
      byte[] input = Samples.bytes(64, seed);
      byte[] context = Samples.bytes(contextLength, seed);
      PrivateKey crossed =
          KeyFactory.getInstance(set, PEER)
              .generatePrivate(new PKCS8EncodedKeySpec(ours.getPrivate().getEncoded()));
      java.security.Signature peer = java.security.Signature.getInstance(algorithm, PEER);
      peer.initSign(crossed, Samples.random(-seed));
      if (contextLength > 0) {
        peer.setParameter(new org.bouncycastle.jcajce.spec.ContextParameterSpec(context));
      }
      peer.update(input);
      byte[] expected = peer.sign();
      Signature engine = Registry.getSignature(algorithm);
      engine.setParameter(new ContextParameterSpec(context));

      engine.initSign(its.getPrivate(), Samples.random(-seed));

      assertThat(engine.sign(input)).isEqualTo(expected);
      assertThat(ours.getPublic().getEncoded()).isEqualTo(its.getPublic().getEncoded());
      engine.initVerify(its.getPublic());
      assertThat(engine.verify(input, expected)).isTrue();
      assertThat(engine.verify(Samples.flipped(input, seed), expected)).isFalse();
    }
  }

  @Test
  void everyNameThatItGivesThePlainAlgorithmsIsOursToo() {
    for (EngineType<?> type :
        List.of(Registry.SIGNATURE, Registry.KEY_FACTORY, Registry.KEY_PAIR_GENERATOR)) {
      String jcaType =
          type == Registry.SIGNATURE
              ? "Signature."
              : type == Registry.KEY_FACTORY ? "KeyFactory." : "KeyPairGenerator.";
      List<String> names =
          PEER.keySet().stream()
              .map(key -> key.toString().replace("Alg.Alias.", ""))
              .filter(key -> key.startsWith(jcaType))
              .map(key -> key.substring(jcaType.length()))
              .filter(name -> name.matches("(?i).*(ML-?DSA|ML-?KEM|X-?WING).*"))
              .filter(name -> !name.matches("(?i).*(RSA|ECD|ED25519|ED448|X25519|X448| ).*"))
              .toList();

      assertThat(names).hasSizeGreaterThan(8);
      assertThat(names.stream().filter(name -> Registry.getNames(type, name).isEmpty())).isEmpty();
    }
  }
}
