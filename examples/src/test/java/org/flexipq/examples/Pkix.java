package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.SignatureException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SignerInfoGenerator;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentSigner;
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

  private static Certificate parse(byte[] encoding) throws Exception {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(encoding));
  }
}
