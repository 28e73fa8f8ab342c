package org.flexipq.examples;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.cert.CertPathValidator;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Set;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.flexipq.api.Registry;
import org.flexipq.jca.FlexiPQProvider;

/** A certificate authority with an XMSS^MT key: bcpkix builds, and the JDK validates. */
public final class CertificateAuthority {
  private static final X500Name NAME = new X500Name("CN=Example Root");

  private final KeyPair keys;

  CertificateAuthority() throws GeneralSecurityException {
    keys = Registry.getKeyPairGenerator("XMSSMT").genKeyPair();
  }

  /** Issues a certificate, and prints whether its chain is valid. */
  public static void main(String[] arguments)
      throws GeneralSecurityException, IOException, OperatorCreationException {
    Security.insertProviderAt(new FlexiPQProvider(), 1);
    CertificateAuthority authority = new CertificateAuthority();
    X509Certificate root = authority.issue(NAME, authority.keys.getPublic());
    PublicKey subject = Registry.getKeyPairGenerator("XMSS").genKeyPair().getPublic();
    X509Certificate leaf = authority.issue(new X500Name("CN=Firmware"), subject);

    PKIXParameters trust = new PKIXParameters(Set.of(new TrustAnchor(root, null)));
    trust.setRevocationEnabled(false);
    var path = CertificateFactory.getInstance("X.509").generateCertPath(List.of(leaf));
    var result =
        (java.security.cert.PKIXCertPathValidatorResult)
            CertPathValidator.getInstance("PKIX").validate(path, trust);
    System.out.println("valid: " + result.getPublicKey().equals(subject));
  }

  X509Certificate issue(X500Name subject, PublicKey key)
      throws GeneralSecurityException, IOException, OperatorCreationException {
    boolean isRoot = subject.equals(NAME);
    Instant now = Instant.now();
    BigInteger serial = new BigInteger(127, new SecureRandom());
    byte[] der =
        new JcaX509v3CertificateBuilder(
                NAME,
                serial,
                Date.from(now),
                Date.from(now.plus(Duration.ofDays(365))),
                subject,
                key)
            .addExtension(Extension.basicConstraints, true, new BasicConstraints(isRoot))
            .addExtension(
                Extension.keyUsage,
                true,
                new KeyUsage(
                    isRoot ? KeyUsage.keyCertSign | KeyUsage.cRLSign : KeyUsage.digitalSignature))
            .build(
                new JcaContentSignerBuilder("XMSSMT")
                    .setProvider("FlexiPQ")
                    .build(keys.getPrivate()))
            .getEncoded();
    // The JDK's factory asks FlexiPQ to decode the key. Bouncy Castle's would not.
    return (X509Certificate)
        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
  }
}
