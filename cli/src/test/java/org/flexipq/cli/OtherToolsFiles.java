package org.flexipq.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;

/** Makes files as other tools write them. */
final class OtherToolsFiles {
  private OtherToolsFiles() {}

  /** Returns a certificate that expired in 1970 and has no signature, as nothing validates it. */
  static byte[] certificate(PublicKey key, String subject, String issuer) throws Exception {
    return certificate(key, subject, issuer, null);
  }

  /** With a signer, which must be of the key's own set, the certificate has a true signature. */
  static byte[] certificate(PublicKey key, String subject, String issuer, PrivateKey signer)
      throws Exception {
    SubjectPublicKeyInfo keyInfo = SubjectPublicKeyInfo.getInstance(key.getEncoded());
    var algorithm =
        new org.bouncycastle.asn1.x509.AlgorithmIdentifier(keyInfo.getAlgorithm().getAlgorithm());
    V3TBSCertificateGenerator fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(1));
    fields.setSignature(algorithm);
    fields.setIssuer(new X500Name(issuer));
    fields.setSubject(new X500Name(subject));
    fields.setStartDate(new Time(new Date(0)));
    fields.setEndDate(new Time(new Date(60_000)));
    fields.setSubjectPublicKeyInfo(keyInfo);
    byte[] signature = new byte[8];
    if (signer != null) {
      Signature engine = Registry.getSignature(signer.getAlgorithm());
      engine.initSign(signer);
      signature = engine.sign(fields.generateTBSCertificate().getEncoded());
    }
    return new DERSequence(
            new ASN1Encodable[] {
              fields.generateTBSCertificate(), algorithm, new DERBitString(signature)
            })
        .getEncoded();
  }

  static Certificate parsed(byte[] certificate) throws Exception {
    JdkKeys.installProvider();
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(certificate));
  }

  /** Returns a store of the JDK's, with a key as "signer" and its certificate as "trusted". */
  static byte[] keyStore(String type, KeyPair pair, String password, String keyPassword)
      throws Exception {
    return keyStore(KeyStore.getInstance(type), pair, password, keyPassword);
  }

  static byte[] keyStore(KeyStore store, KeyPair pair, String password, String keyPassword)
      throws Exception {
    Certificate certificate = parsed(certificate(pair.getPublic(), "CN=Signer", "CN=Signer"));
    try (AutoCloseable unused = cheapPkcs12()) {
      store.load(null, null);
      store.setKeyEntry(
          "signer", pair.getPrivate(), keyPassword.toCharArray(), new Certificate[] {certificate});
      store.setCertificateEntry("trusted", certificate);
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      store.store(file, password.toCharArray());
      return file.toByteArray();
    }
  }

  /** Until it is closed, new PKCS#12 files have one iteration where they would have thousands. */
  static AutoCloseable cheapPkcs12() {
    List<SystemProperty> counts = new ArrayList<>();
    for (String part : List.of("keyPbe", "certPbe", "mac")) {
      counts.add(new SystemProperty("keystore.pkcs12." + part + "IterationCount", "1"));
    }
    return () -> counts.forEach(SystemProperty::close);
  }

  /**
   * Returns xmss-reference's key of XMSS-SHA2_16_256, which is too tall to be checked on loading.
   */
  static byte[] tallReferenceKey(int index) {
    return ByteBuffer.wrap(Samples.bytes(1000, 1)).putInt(2).putInt(index).array();
  }

  /** Returns Botan 2's key of the same set. */
  static byte[] tallBotanKey(int index) {
    byte[] fields = ByteBuffer.allocate(136).putInt(2).putInt(68, index).array();
    return KeyInfo.encodePrivate("0.4.0.127.0.15.1.1.13.0", null, Der.octetsOf(fields));
  }
}
