package org.flexipq.hashsig.slhdsa;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.Locale;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.api.EngineType;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded comparisons, which catch a wrong scheme in a build that has no outside vectors. */
class SlhDsaBouncyCastleTest {
  private static final Provider PEER = new BouncyCastleProvider();
  private static final byte[] MESSAGE = Samples.bytes(300, 1);
  private static final byte[] CONTEXT = Samples.bytes(255, 2);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SLH-DSA-SHA2-128f",
        "SLH-DSA-SHA2-192f",
        "SLH-DSA-SHA2-256f",
        "SLH-DSA-SHAKE-128f",
        "SLH-DSA-SHAKE-192f-WITH-SHAKE256",
        "SLH-DSA-SHAKE-256f",
        "SLH-DSA-SHA2-128f-WITH-SHA256",
        "SLH-DSA-SHA2-256f-WITH-SHA512",
        "SLH-DSA-SHAKE-128f-WITH-SHAKE128"
      })
  void itsKeyMakesTheSameSignaturesWithEachEngine(String set) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(set, PEER);
    generator.initialize(SlhDsaKeys.set(set), Samples.random(3));
    KeyPair keys = generator.generateKeyPair();
    java.security.Signature peer = peer(set);
    peer.initSign(keys.getPrivate());
    peer.update(MESSAGE);
    byte[] deterministic = peer.sign();
    peer.initSign(keys.getPrivate(), Samples.random(4));
    peer.update(MESSAGE);
    byte[] hedged = peer.sign();

    for (boolean lanes : new boolean[] {false, true}) {
      try (SystemProperty unused = new SystemProperty("flexipq.lanes", lanes)) {
        Signature ours = ours(set);
        ours.setParameter(lanes ? HedgingSpec.HEDGED : HedgingSpec.DETERMINISTIC);
        ours.initSign(keys.getPrivate(), Samples.random(4));
        assertThat(ours.sign(MESSAGE)).isEqualTo(lanes ? hedged : deterministic);
        ours.initVerify(keys.getPublic());
        assertThat(ours.verify(MESSAGE, hedged)).isTrue();
      }
    }
    assertThat(KeyFiles.decode(keys.getPrivate().getEncoded()).getEncoded())
        .isEqualTo(keys.getPrivate().getEncoded());
  }

  /** The peer takes seconds to sign with these sets, so it only verifies. */
  @ParameterizedTest
  @ValueSource(strings = {"SHA2-128s", "SHA2-192s", "SHA2-256s", "SHAKE-128s"})
  void itReadsOurKeyAndVerifiesASignatureFromThreeThreads(String name) throws Exception {
    String set = "SLH-DSA-" + name;
    try (SystemProperty unused = new SystemProperty("flexipq.threads", 3)) {
      KeyPair keys = SlhDsaKeys.seeded(set);
      Signature ours = ours(set);
      ours.initSign(keys.getPrivate(), Samples.random(5));
      java.security.Signature peer = peer(set);
      KeyFactory factory = KeyFactory.getInstance(set, PEER);
      peer.initVerify(
          factory.generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded())));
      peer.update(MESSAGE);
      byte[] encoding = keys.getPrivate().getEncoded();
      PrivateKey its = factory.generatePrivate(new PKCS8EncodedKeySpec(encoding));

      assertThat(peer.verify(ours.sign(MESSAGE))).isTrue();
      assertThat(its.getEncoded()).isEqualTo(encoding);
    }
  }

  @Test
  void everyNameOfThePeerMeansTheSameAlgorithmHere() {
    int found = 0;
    for (EngineType<?> type :
        List.of(Registry.SIGNATURE, Registry.KEY_FACTORY, Registry.KEY_PAIR_GENERATOR)) {
      for (String key : PEER.stringPropertyNames()) {
        String name = key.replaceFirst("^(Alg\\.Alias\\.)?" + type + "\\.(OID\\.)?", "");
        Provider.Service service = name.equals(key) ? null : PEER.getService(type.toString(), name);
        if (service != null && service.getAlgorithm().matches("(HASH-)?SLH-DSA.*")) {
          assertThat(Registry.getNames(type, name))
              .as(key)
              .map(ours -> ours.toUpperCase(Locale.ROOT))
              .contains(service.getAlgorithm());
          found++;
        }
      }
    }
    assertThat(found).isGreaterThan(3 * 2 * 24);
  }

  private static java.security.Signature peer(String set) throws Exception {
    java.security.Signature peer = java.security.Signature.getInstance(set, PEER);
    peer.setParameter(new org.bouncycastle.jcajce.spec.ContextParameterSpec(CONTEXT));
    return peer;
  }

  private static Signature ours(String set) throws Exception {
    Signature ours = Registry.getSignature(set);
    ours.setParameter(new ContextParameterSpec(CONTEXT));
    return ours;
  }
}
