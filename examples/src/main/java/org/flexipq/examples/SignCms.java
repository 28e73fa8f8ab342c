package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Security;
import java.security.cert.X509Certificate;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.cert.jcajce.JcaX509CertificateHolder;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.SignerInfoGeneratorBuilder;
import org.bouncycastle.cms.SignerInformationVerifier;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.bc.BcDigestCalculatorProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.flexipq.api.Registry;
import org.flexipq.jca.FlexiPQProvider;

/** Signs and verifies a CMS message with bcpkix. */
public final class SignCms {
  private SignCms() {}

  /** Prints whether the message is valid. */
  public static void main(String[] arguments)
      throws GeneralSecurityException, IOException, CMSException, OperatorCreationException {
    Security.insertProviderAt(new FlexiPQProvider(), 1);
    KeyPair keys = Registry.getKeyPairGenerator("XMSS").genKeyPair();
    X509Certificate certificate =
        new CertificateAuthority().issue(new X500Name("CN=Releases"), keys.getPublic());

    // bcpkix cannot tell the digest from the signature algorithm, so name it.
    CMSSignedDataGenerator generator = new CMSSignedDataGenerator();
    generator.addSignerInfoGenerator(
        new SignerInfoGeneratorBuilder(new BcDigestCalculatorProvider())
            .setContentDigest(new AlgorithmIdentifier(NISTObjectIdentifiers.id_sha256))
            .build(
                new JcaContentSignerBuilder("XMSS").setProvider("FlexiPQ").build(keys.getPrivate()),
                new JcaX509CertificateHolder(certificate)));
    byte[] message =
        generator
            .generate(new CMSProcessableByteArray("release 1.4".getBytes(UTF_8)), true)
            .getEncoded();

    // Pass the signature's OID through as its name, which the provider knows.
    SignerInformationVerifier verifier =
        new SignerInformationVerifier(
            (digest, signature) -> signature.getAlgorithm().getId(),
            oid -> new AlgorithmIdentifier(new ASN1ObjectIdentifier(oid)),
            new JcaContentVerifierProviderBuilder().setProvider("FlexiPQ").build(certificate),
            new BcDigestCalculatorProvider());
    System.out.println("valid: " + new CMSSignedData(message).verifySignatures(signer -> verifier));
  }
}
