package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.examples.Pkix.OURS;
import static org.flexipq.examples.Pkix.PEER;

import java.security.KeyPair;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.DefaultCMSSignatureAlgorithmNameGenerator;
import org.bouncycastle.cms.SignerInformationVerifier;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.DefaultSignatureAlgorithmIdentifierFinder;
import org.bouncycastle.operator.bc.BcDigestCalculatorProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates and CMS of LMS. */
class LmsCertificatesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "LMS-SHA256_M32-H5W4",
        "HSS-SHA256_M24-H5W4-H5W2",
        "LMS-SHAKE_M32-H5W2",
        "LMS-SHAKE_M24-H5W4"
      })
  void stockBuildersMakeWhatBouncyCastleAloneVerifies(String set) throws Exception {
    KeyPair keys = Registry.generateKeyPair(set);
    ContentSigner signer =
        new JcaContentSignerBuilder("LMS").setProvider(OURS).build(keys.getPrivate());
    X509CertificateHolder certificate = Pkix.selfSigned(keys.getPublic(), signer);
    ASN1ObjectIdentifier digest =
        set.contains("SHAKE") ? NISTObjectIdentifiers.id_shake256 : NISTObjectIdentifiers.id_sha256;
    var signerInfo =
        new JcaSignerInfoGeneratorBuilder(new BcDigestCalculatorProvider())
            .setContentDigest(new AlgorithmIdentifier(digest))
            .build(signer, certificate);
    byte[] cms = Pkix.signedData(signerInfo, Samples.bytes(50, 1));

    var peer = new JcaContentVerifierProviderBuilder().setProvider(PEER).build(certificate);
    var peerForCms = new JcaSimpleSignerInfoVerifierBuilder().setProvider(PEER).build(certificate);
    assertThat(certificate.getSignatureAlgorithm().getParameters()).isNull();
    assertThat(certificate.isSignatureValid(peer)).isTrue();
    assertThat(new CMSSignedData(cms).verifySignatures(id -> peerForCms)).isTrue();
    assertThat(weVerify(new CMSSignedData(cms), certificate)).isTrue();
  }

  @Test
  void outsideCertificatesOfEveryFamilyVerifyWithOurProviderFirst() throws Exception {
    Pkix.assertEachVerifiesUnlessDamaged(Vector.read("lms/certificates.txt"));
  }

  @Test
  void outsideCmsVerifies() throws Exception {
    for (Vector vector : Vector.read("lms/cms.txt")) {
      CMSSignedData cms = new CMSSignedData(vector.bytes("cms"));

      assertThat(weVerify(cms, Pkix.certificateIn(cms))).isTrue();
    }
  }

  private static boolean weVerify(CMSSignedData cms, X509CertificateHolder certificate)
      throws Exception {
    var verifier =
        new SignerInformationVerifier(
            new DefaultCMSSignatureAlgorithmNameGenerator(),
            new DefaultSignatureAlgorithmIdentifierFinder(),
            new JcaContentVerifierProviderBuilder()
                .setProvider(OURS)
                .build(certificate.getSubjectPublicKeyInfo()),
            new BcDigestCalculatorProvider());
    return cms.verifySignatures(id -> verifier);
  }
}
