package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.util.stream.Stream;
import org.bouncycastle.jcajce.spec.ContextParameterSpec;
import org.bouncycastle.jcajce.spec.LMSHSSKeyGenParameterSpec;
import org.bouncycastle.jcajce.spec.LMSKeyGenParameterSpec;
import org.bouncycastle.jcajce.spec.MLDSAParameterSpec;
import org.bouncycastle.jcajce.spec.MLKEMParameterSpec;
import org.bouncycastle.jcajce.spec.SLHDSAParameterSpec;
import org.bouncycastle.jcajce.spec.XMSSMTParameterSpec;
import org.bouncycastle.jcajce.spec.XMSSParameterSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.LMSHSSParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.LMSParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.SPHINCS256KeyGenParameterSpec;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.ParameterSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Programs that pass the parameter specs of Bouncy Castle 1.87. Those of 1.80 are tested in the
 * modules that have that version: Picnic's and McEliece's.
 */
class BouncyCastleSpecsTest {
  private static final Provider FLEXIPQ = new FlexiPQProvider();
  private static final Provider BC = new BouncyCastleProvider();

  private static final LMSKeyGenParameterSpec TOP =
      LMSKeyGenParameterSpec.fromNames("lms-sha256-n32-h5", "sha256-n32-w2");
  private static final LMSKeyGenParameterSpec BOTTOM =
      LMSKeyGenParameterSpec.fromNames("lms-sha256-n32-h10", "sha256-n32-w1");

  static Stream<Arguments> specs() {
    var oldLevel = new LMSParameterSpec(TOP.getLMSigParameters(), TOP.getLMOtsParameters());
    return Stream.of(
        arguments("XMSS", new XMSSParameterSpec(2, "SHA256"), "XMSS-SHA2_2_256"),
        arguments("XMSS", new XMSSParameterSpec(2, "SHA512"), "XMSS-SHA2_2_512"),
        arguments("XMSS", new XMSSParameterSpec(2, "SHAKE128"), "XMSS-SHAKE_2_256"),
        arguments("XMSS", new XMSSParameterSpec(2, "SHAKE256") {}, "XMSS-SHAKE_2_512"),
        arguments("XMSSMT", new XMSSMTParameterSpec(20, 4, "SHA256/192"), "XMSSMT-SHA2_20/4_192"),
        arguments(
            "XMSSMT", new XMSSMTParameterSpec(20, 4, "SHAKE256/256"), "XMSSMT-SHAKE256_20/4_256"),
        arguments(
            "XMSSMT", new XMSSMTParameterSpec(20, 4, "SHAKE256/192"), "XMSSMT-SHAKE256_20/4_192"),
        arguments(
            "XMSSMT",
            new org.bouncycastle.pqc.jcajce.spec.XMSSMTParameterSpec(4, 2, "SHA256"),
            "XMSSMT-SHA2_4/2_256"),
        arguments("LMS", TOP, "LMS-SHA256_M32-H5W2"),
        arguments("LMS", oldLevel, "LMS-SHA256_M32-H5W2"),
        arguments("LMS", new LMSHSSKeyGenParameterSpec(TOP, BOTTOM), "HSS-SHA256_M32-H5W2-H10W1"),
        arguments(
            "LMS",
            new LMSHSSParameterSpec(new LMSParameterSpec[] {oldLevel, oldLevel}),
            "HSS-SHA256_M32-H5W2-H5W2"),
        arguments("ML-DSA", MLDSAParameterSpec.ml_dsa_44, "ML-DSA-44"),
        arguments("ML-DSA", MLDSAParameterSpec.ml_dsa_87_with_sha512, "ML-DSA-87-WITH-SHA512"),
        arguments("ML-KEM-512", MLKEMParameterSpec.ml_kem_512, "ML-KEM-512"),
        arguments("SLH-DSA", SLHDSAParameterSpec.slh_dsa_shake_128f, "SLH-DSA-SHAKE-128f"),
        arguments(
            "HASH-SLH-DSA",
            SLHDSAParameterSpec.slh_dsa_sha2_128f_with_sha256,
            "SLH-DSA-SHA2-128f-WITH-SHA256"),
        arguments("SPHINCS256", new SPHINCS256KeyGenParameterSpec(), "SPHINCS256-SHA2"),
        arguments("SPHINCS256", new SPHINCS256KeyGenParameterSpec("SHA3-256"), "SPHINCS256-SHA3"));
  }

  @ParameterizedTest
  @MethodSource("specs")
  void specChoosesTheSetThatItChoosesInBouncyCastle(
      String algorithm, AlgorithmParameterSpec spec, String set) throws Exception {
    KeyPair ours = generate(FLEXIPQ, algorithm, spec);
    Provider peer = algorithm.equals("SPHINCS256") ? new BouncyCastlePQCProvider() : BC;
    KeyPair theirs = generate(peer, algorithm, spec);

    assertThat(((FlexiKey) ours.getPrivate()).parameterSet().name()).isEqualTo(set);
    assertThat(encodedSet(ours)).isEqualTo(encodedSet(theirs));
  }

  static Stream<Arguments> unfitSpecs() {
    return Stream.of(
        arguments("XMSS", new XMSSParameterSpec(10, "MD5"), "no tree digest MD5"),
        arguments("XMSS", new XMSSParameterSpec(10, null), "gives no getTreeDigest"),
        arguments("XMSS", new XMSSParameterSpec(30, "SHA256"), "over the limit"),
        arguments("XMSS", new XMSSMTParameterSpec(20, 4, "SHA256"), "not XMSSMT-SHA2_20/4_256"),
        arguments("LMS", new LMSKeyGenParameterSpec(null, null), "gives no getLMSigParameters"),
        arguments(
            "LMS",
            LMSKeyGenParameterSpec.fromNames("lms-sha256-n32-h5", "shake256-n32-w2"),
            "different hashes"),
        arguments("ML-DSA-65", MLDSAParameterSpec.ml_dsa_44, "ML-DSA-65"),
        arguments("ML-DSA", MLKEMParameterSpec.ml_kem_512, "ML-DSA"));
  }

  @ParameterizedTest
  @MethodSource("unfitSpecs")
  void specThatDoesNotFitIsRefusedWithItsCause(
      String algorithm, AlgorithmParameterSpec spec, String cause) {
    assertThatThrownBy(() -> generate(FLEXIPQ, algorithm, spec))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void contextOfEitherClassReplacesTheOther() throws Exception {
    KeyPair keys = generate(BC, "ML-DSA", MLDSAParameterSpec.ml_dsa_44);
    var context = new ContextParameterSpec(new byte[] {1, 2, 3});
    Signature signer = Signature.getInstance("ML-DSA", FLEXIPQ);
    signer.setParameter(new org.flexipq.api.spec.ContextParameterSpec(new byte[] {9}));
    signer.initSign(keys.getPrivate());
    signer.setParameter(context);

    Signature verifier = Signature.getInstance("ML-DSA", BC);
    verifier.initVerify(keys.getPublic());
    verifier.setParameter(context);

    assertThat(verifier.verify(signer.sign())).isTrue();
  }

  private static ParameterSet encodedSet(KeyPair pair) throws Exception {
    return ((FlexiKey) KeyFiles.decode(pair.getPublic().getEncoded())).parameterSet();
  }

  private static KeyPair generate(Provider provider, String algorithm, AlgorithmParameterSpec spec)
      throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, provider);
    generator.initialize(spec);
    return generator.generateKeyPair();
  }
}
