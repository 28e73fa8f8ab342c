package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.examples.Pkix.OURS;
import static org.flexipq.examples.Pkix.PEER;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.security.cert.X509Certificate;
import java.util.List;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Certificates and CMS of SLH-DSA, through bcpkix's stock builders. */
class SlhDsaCertificatesTest {
  @ParameterizedTest
  @CsvSource({
    "SLH-DSA-SHA2-128F, SLH-DSA-SHA2-128F",
    "SLH-DSA-SHA2-192F, SLH-DSA-SHA2-192F",
    "SLH-DSA-SHAKE-128F, SLH-DSA-SHAKE-128F",
    "SLH-DSA-SHAKE-192F, SLH-DSA-SHAKE-192F",
    "SLH-DSA-SHA2-128F-WITH-SHA256, SLH-DSA-SHA2-128F-WITH-SHA256",
    "SLH-DSA-SHA2-128F, SLH-DSA-SHA2-128F-WITH-SHA256"
  })
  void eachProviderVerifiesWhatTheOtherSigns(String set, String algorithm) throws Exception {
    for (Provider signing : List.of(OURS, PEER)) {
      Provider verifying = signing == OURS ? PEER : OURS;
      KeyPair keys = KeyPairGenerator.getInstance(set, signing).generateKeyPair();
      X509CertificateHolder certificate = certificate(keys, algorithm, signing);
      byte[] cms = signedData(keys, certificate, algorithm, signing, Samples.bytes(50, 1));

      assertThat(certificate.getSignatureAlgorithm().getParameters()).isNull();
      assertThat(isSelfSigned(certificate, verifying)).isTrue();
      assertThat(verifies(cms, verifying)).isTrue();
    }
  }

  @Test
  void outsideCertificatesVerify() throws Exception {
    Pkix.assertEachVerifiesUnlessDamaged(Vector.read("slhdsa/certificates.txt"));
  }

  @Test
  void outsideCmsVerifiesUnlessDamaged() throws Exception {
    for (Vector vector : Vector.read("slhdsa/cms.txt")) {
      byte[] cms = vector.bytes("cms");

      assertThat(verifies(cms, OURS)).as("%s", vector).isTrue();
      // The signature is the last value, apart from the few bytes that close BER's sequences.
      assertThat(verifies(Samples.flipped(cms, cms.length - 100), OURS)).isFalse();
    }
  }

  static X509CertificateHolder certificate(KeyPair keys, String algorithm, Provider provider)
      throws Exception {
    return Pkix.selfSigned(
        keys.getPublic(),
        new JcaContentSignerBuilder(algorithm).setProvider(provider).build(keys.getPrivate()));
  }

  static byte[] signedData(
      KeyPair keys,
      X509CertificateHolder certificate,
      String algorithm,
      Provider provider,
      byte[] content)
      throws Exception {
    return Pkix.signedData(
        new JcaSimpleSignerInfoGeneratorBuilder()
            .setProvider(provider)
            .build(algorithm, keys.getPrivate(), certificate),
        content);
  }

  static boolean isSelfSigned(X509CertificateHolder certificate, Provider provider)
      throws Exception {
    return certificate.isSignatureValid(
        new JcaContentVerifierProviderBuilder()
            .setProvider(provider)
            .build(parsed(certificate, provider)));
  }

  static boolean verifies(byte[] encoding, Provider provider) throws Exception {
    CMSSignedData cms = new CMSSignedData(encoding);
    var verifier =
        new JcaSimpleSignerInfoVerifierBuilder()
            .setProvider(provider)
            .build(parsed(Pkix.certificateIn(cms), provider));
    return cms.verifySignatures(id -> verifier);
  }

  /** FlexiPQ has no parser of certificates, and relies on the JDK's. */
  private static X509Certificate parsed(X509CertificateHolder certificate, Provider provider)
      throws Exception {
    return new JcaX509CertificateConverter()
        .setProvider(provider == OURS ? Security.getProvider("SUN") : provider)
        .getCertificate(certificate);
  }
}
