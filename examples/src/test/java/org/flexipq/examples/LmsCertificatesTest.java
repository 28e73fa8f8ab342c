package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.Provider;
import java.security.Security;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.DefaultCMSSignatureAlgorithmNameGenerator;
import org.bouncycastle.cms.SignerInformationVerifier;
import org.bouncycastle.cms.jcajce.JcaSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.DefaultSignatureAlgorithmIdentifierFinder;
import org.bouncycastle.operator.bc.BcDigestCalculatorProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates and CMS of LMS. This test is here because only the examples have bcpkix. */
class LmsCertificatesTest {
  private static final Provider OURS = new FlexiPQProvider();
  private static final Provider PEER = new BouncyCastleProvider();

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
    X500Name name = new X500Name("CN=Firmware");
    Date from = Date.from(Instant.now().minusSeconds(3600));
    Date until = Date.from(Instant.now().plusSeconds(3600));
    X509CertificateHolder certificate =
        new JcaX509v3CertificateBuilder(name, BigInteger.ONE, from, until, name, keys.getPublic())
            .build(signer);
    ASN1ObjectIdentifier digest =
        set.contains("SHAKE") ? NISTObjectIdentifiers.id_shake256 : NISTObjectIdentifiers.id_sha256;
    CMSSignedDataGenerator generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(
        new JcaSignerInfoGeneratorBuilder(new BcDigestCalculatorProvider())
            .setContentDigest(new AlgorithmIdentifier(digest))
            .build(signer, certificate));
    byte[] cms =
        generator.generate(new CMSProcessableByteArray(Samples.bytes(50, 1)), true).getEncoded();

    var peer = new JcaContentVerifierProviderBuilder().setProvider(PEER).build(certificate);
    var peerForCms = new JcaSimpleSignerInfoVerifierBuilder().setProvider(PEER).build(certificate);
    assertThat(certificate.getSignatureAlgorithm().getParameters()).isNull();
    assertThat(certificate.isSignatureValid(peer)).isTrue();
    assertThat(new CMSSignedData(cms).verifySignatures(id -> peerForCms)).isTrue();
    assertThat(weVerify(new CMSSignedData(cms), certificate)).isTrue();
  }

  @Test
  void outsideCertificatesOfEveryFamilyVerifyWithOurProviderFirst() throws Exception {
    List<Vector> vectors = Vector.read("lms/certificates.txt");
    Security.insertProviderAt(OURS, 1);
    try {
      for (Vector vector : vectors) {
        byte[] encoding = vector.bytes("certificate");
        Certificate certificate = parse(encoding);
        Certificate damaged = parse(Samples.flipped(encoding, encoding.length - 1));

        assertThat(certificate.getPublicKey())
            .isEqualTo(KeyFiles.decode(vector.bytes("public_key")));
        certificate.verify(certificate.getPublicKey());
        assertThatThrownBy(() -> damaged.verify(certificate.getPublicKey()))
            .isInstanceOf(SignatureException.class);
      }
    } finally {
      Security.removeProvider(OURS.getName());
    }
  }

  @Test
  void outsideCmsVerifies() throws Exception {
    for (Vector vector : Vector.read("lms/cms.txt")) {
      CMSSignedData cms = new CMSSignedData(vector.bytes("cms"));

      assertThat(weVerify(cms, cms.getCertificates().getMatches(null).iterator().next())).isTrue();
    }
  }

  private static Certificate parse(byte[] encoding) throws Exception {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(encoding));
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
