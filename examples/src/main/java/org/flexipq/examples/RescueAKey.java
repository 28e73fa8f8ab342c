package org.flexipq.examples;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.spec.InvalidKeySpecException;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jcajce.provider.util.AsymmetricKeyInfoConverter;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OperatorCreationException;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.jca.FlexiPQProvider;

/**
 * Gets a stateful key back from Bouncy Castle's BKS or UBER key store. Such a store takes the key,
 * but decodes only the algorithms for which Bouncy Castle has a converter. So this adds one.
 */
public final class RescueAKey {
  private RescueAKey() {}

  /** Prints whether the key came back. */
  public static void main(String[] arguments)
      throws GeneralSecurityException, IOException, OperatorCreationException {
    Security.insertProviderAt(new FlexiPQProvider(), 1);
    BouncyCastleProvider bouncyCastle = new BouncyCastleProvider();
    char[] password = "changeit".toCharArray();
    KeyPair keys = Registry.generateKeyPair("LMS-SHA256_M32-H5W4");
    Certificate certificate =
        new CertificateAuthority().issue(new X500Name("CN=Firmware"), keys.getPublic());
    KeyStore store = KeyStore.getInstance("BKS", bouncyCastle);
    store.load(null, password);
    store.setKeyEntry("firmware", keys.getPrivate(), password, new Certificate[] {certificate});
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    store.store(file, password);

    for (String algorithm : Registry.getAlgorithms(Registry.KEY_FACTORY)) {
      for (String name : Registry.getNames(Registry.KEY_FACTORY, algorithm)) {
        if (name.startsWith("2.25.")) { // FlexiPQ's own OIDs are under this arc.
          bouncyCastle.addKeyInfoConverter(new ASN1ObjectIdentifier(name), new Converter());
        }
      }
    }
    store.load(new ByteArrayInputStream(file.toByteArray()), password);
    Key key = store.getKey("firmware", password); // Now save it with KeyFiles.write.

    System.out.println("valid: " + keys.getPrivate().equals(key));
  }

  private static final class Converter implements AsymmetricKeyInfoConverter {
    @Override
    public PrivateKey generatePrivate(PrivateKeyInfo info) throws IOException {
      return (PrivateKey) decode(info.getEncoded());
    }

    @Override
    public PublicKey generatePublic(SubjectPublicKeyInfo info) throws IOException {
      return (PublicKey) decode(info.getEncoded());
    }

    private static Key decode(byte[] encoding) throws IOException {
      try {
        return KeyFiles.decode(encoding);
      } catch (InvalidKeySpecException e) {
        throw new IOException(e);
      }
    }
  }
}
