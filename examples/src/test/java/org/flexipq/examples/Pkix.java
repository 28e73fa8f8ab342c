package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SignerInfoGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentSigner;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.flexipq.api.KeyFiles;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;

/** What the tests of certificates and CMS share. They are here as only the examples have bcpkix. */
final class Pkix {
  static final Provider OURS = new FlexiPQProvider();
  static final Provider PEER = new BouncyCastleProvider();

  private Pkix() {}

  static X509CertificateHolder selfSigned(PublicKey key, ContentSigner signer) {
    X500Name name = new X500Name("CN=Firmware");
    Date from = Date.from(Instant.now().minusSeconds(3600));
    Date until = Date.from(Instant.now().plusSeconds(3600));
    return new JcaX509v3CertificateBuilder(name, BigInteger.ONE, from, until, name, key)
        .build(signer);
  }

  /** Returns SignedData that holds its content and the signer's certificate. */
  static byte[] signedData(SignerInfoGenerator signer, byte[] content) throws Exception {
    CMSSignedDataGenerator generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(signer);
    generator.addCertificate(signer.getAssociatedCertificate());
    return generator.generate(new CMSProcessableByteArray(content), true).getEncoded();
  }

  static X509CertificateHolder certificateIn(CMSSignedData cms) {
    return cms.getCertificates().getMatches(null).iterator().next();
  }

  /** Checks self-signed certificates through the JDK, with our provider first. */
  static void assertEachVerifiesUnlessDamaged(List<Vector> vectors) throws Exception {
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

  static X509CertificateHolder certificate(KeyPair keys, String algorithm, Provider provider)
      throws Exception {
    return selfSigned(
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
    return signedData(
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
            .build(parsed(certificateIn(cms), provider));
    return cms.verifySignatures(id -> verifier);
  }

  /** FlexiPQ has no parser of certificates, and relies on the JDK's. */
  static X509Certificate parsed(X509CertificateHolder certificate, Provider provider)
      throws Exception {
    return new JcaX509CertificateConverter()
        .setProvider(provider == OURS ? Security.getProvider("SUN") : provider)
        .getCertificate(certificate);
  }

  private static Certificate parse(byte[] encoding) throws Exception {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(encoding));
  }
}
