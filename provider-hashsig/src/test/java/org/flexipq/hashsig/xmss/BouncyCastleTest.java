package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.XMSSMTParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.XMSSParameterSpec;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.hashsig.StatefulKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bouncy Castle as a black box, in both directions. */
class BouncyCastleTest {
  static final Provider PEER = new BouncyCastlePQCProvider();

  @ParameterizedTest
  @CsvSource({
    "XMSS-SHA2_10_256, XMSS",
    "XMSS-SHA2_3_512, XMSS-SHA512",
    "XMSS-SHAKE_3_256, SHAKE128withXMSS",
    "XMSS-SHAKE_3_512, SHAKE256(1024)withXMSS",
    "XMSSMT-SHA2_20/4_256, SHA256withXMSSMT",
    "XMSSMT-SHA2_6/3_512, SHA512withXMSSMT",
    "XMSSMT-SHAKE256_20/4_256, XMSSMT",
    "XMSSMT-SHAKE_60/12_256, XMSSMT-SHAKE128"
  })
  void peerVerifiesOurSignatures(String set, String algorithm) throws Exception {
    StatefulKey generated = StatefulKeys.generate(set);
    StatefulKey key = StatefulKeys.at(generated, generated.range().end() - 3);
    Signature signer = Registry.getSignature(algorithm);
    signer.initSign(key);

    for (int i = 0; i < 3; i++) {
      assertThat(
              peerVerifies(
                  algorithm, key.publicKey().getEncoded(), signer.sign(StatefulKeys.MESSAGE)))
          .isTrue();
    }
    assertThat(
            peerVerifies(
                algorithm, key.publicKey().getEncoded(), new byte[signer.getSignatureSize()]))
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "3, 1, SHA256, XMSS",
    "3, 1, SHAKE256, SHAKE256withXMSS",
    "4, 2, SHA512, XMSSMT-SHA512",
    "4, 2, SHAKE128, SHAKE128(512)withXMSSMT",
    "20, 4, SHA256, SHA256withXMSSMT-SHA256",
    "20, 4, SHAKE256/256, XMSSMT"
  })
  void weVerifyThePeersSignatures(int height, int layers, String digest, String algorithm)
      throws Exception {
    KeyPair pair = peerKeys(height, layers, digest);
    Signature verifier = Registry.getSignature(algorithm);
    verifier.initVerify(pair.getPublic());

    for (int i = 0; i < 5; i++) {
      assertThat(verifier.verify(StatefulKeys.MESSAGE, peerSigns(algorithm, pair.getPrivate())))
          .isTrue();
    }
    assertThat(KeyFiles.decode(pair.getPublic().getEncoded()).getEncoded())
        .isEqualTo(pair.getPublic().getEncoded());
  }

  @Test
  void peerRefusesOurPrivateKeys() throws Exception {
    KeySpec spec = new PKCS8EncodedKeySpec(StatefulKeys.generate("XMSS-SHA2_2_256").getEncoded());

    assertThatThrownBy(
            () -> java.security.KeyFactory.getInstance("XMSS", PEER).generatePrivate(spec))
        .isInstanceOf(InvalidKeySpecException.class);
  }

  static KeyPair peerKeys(int height, int layers, String digest) throws GeneralSecurityException {
    var generator =
        java.security.KeyPairGenerator.getInstance(layers == 1 ? "XMSS" : "XMSSMT", PEER);
    generator.initialize(
        layers == 1
            ? new XMSSParameterSpec(height, digest)
            : new XMSSMTParameterSpec(height, layers, digest),
        new SecureRandom());
    return generator.generateKeyPair();
  }

  static byte[] peerSigns(String algorithm, PrivateKey key) throws GeneralSecurityException {
    var signer = java.security.Signature.getInstance(algorithm, PEER);
    signer.initSign(key);
    signer.update(StatefulKeys.MESSAGE);
    return signer.sign();
  }

  private static boolean peerVerifies(String algorithm, byte[] publicKey, byte[] signature)
      throws GeneralSecurityException {
    var factory =
        java.security.KeyFactory.getInstance(algorithm.contains("MT") ? "XMSSMT" : "XMSS", PEER);
    var verifier = java.security.Signature.getInstance(algorithm, PEER);
    verifier.initVerify(factory.generatePublic(new X509EncodedKeySpec(publicKey)));
    verifier.update(StatefulKeys.MESSAGE);
    return verifier.verify(signature);
  }
}
