package org.flexipq.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.cli.OtherToolsFiles.certificate;

import java.nio.file.Files;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.pkcs.CertificationRequest;
import org.bouncycastle.asn1.x500.X500Name;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.internal.Scheme;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Certificates in the place of public keys, and the verb {@code request}. */
class CertificateCommandsTest extends Workspace {
  private byte[] leaf;
  private byte[] issuer;

  @BeforeEach
  void certifyAKey() throws Exception {
    keygen(SMALL, "key");
    flexipq("sign -k ./key ./file").succeeded();
    leaf = certificate(KeyFiles.readPublic(path("key.pub")), "CN=Leaf", "CN=Issuer");
    PublicKey classical = KeyPairGenerator.getInstance("Ed25519").generateKeyPair().getPublic();
    issuer = certificate(classical, "CN=Issuer", "CN=Issuer");
  }

  @Test
  void firstCertificateOfEveryFormGivesTheKeyWithAWarning() throws Exception {
    byte[] bundle =
        CertificateFactory.getInstance("X.509")
            .generateCertPath(List.of(OtherToolsFiles.parsed(leaf)))
            .getEncoded("PKCS7");
    String chain = "Bag Attributes\n" + pem(leaf) + "\n" + pem(issuer);
    for (byte[] file :
        List.of(
            leaf,
            Bytes.concat(leaf, issuer, new byte[] {'\n'}),
            chain.replace("\n", "\r\n").getBytes(US_ASCII),
            chain.replace("\n", "\\n").getBytes(US_ASCII),
            Pem.encode("TRUSTED CERTIFICATE", Bytes.concat(leaf, new byte[] {0x30, 0})),
            bundle,
            Pem.encode("PKCS7", bundle))) {
      Files.write(path("certificate"), file);

      Program.Result result = flexipq("verify -k ./certificate ./file");

      assertThat(result.succeeded()).contains("OK");
      assertThat(result.err())
          .contains("CN=Leaf", "neither its chain nor its dates")
          .hasLineCount(1);
    }
  }

  @Test
  void otherVerbsTakeACertificateOnlyAsAPublicKey() throws Exception {
    Files.write(path("certificate"), leaf);

    flexipq("export ./certificate -o ./out").succeeded();

    assertThat(path("out")).hasSameBinaryContentAs(path("key.pub"));
    assertThat(flexipq("inspect ./certificate --json").succeeded())
        .contains(
            SMALL,
            "\"type\": \"public key\"",
            "\"issuer\": \"CN=Issuer\"",
            "\"notAfter\": \"1970-01-01T00:01:00Z\"");
    assertThat(flexipq("status ./certificate --json").succeeded()).contains("\"signaturesLeft\":7");
    assertFails("sign -k ./certificate ./file", 2, "is a certificate");
  }

  @Test
  void keyAmongCertificatesIsTheKeyButTextInsideOneIsNot() throws Exception {
    keygen(SMALL, "other");
    String other = Files.readString(path("other.pub"));
    Files.writeString(path("pem"), pem(leaf) + other);
    Files.write(path("der"), Bytes.concat(leaf, other.getBytes(US_ASCII)));
    String name = "O=\"" + other.replace("\n", " ") + "\"";
    Files.write(
        path("inside"), certificate(KeyFiles.readPublic(path("key.pub")), name, "CN=Issuer"));

    assertFails("verify -k ./pem ./file", 1, "BAD");
    assertFails("verify -k ./der ./file", 1, "BAD");
    flexipq("verify -k ./inside ./file").succeeded();
  }

  @Test
  void unusableCertificateIsRefusedWithItsCause() throws Exception {
    byte[] deep = HexFormat.of().parseHex("30803080a080" + "3080".repeat(5000));
    assertRefused(Bytes.concat(issuer, leaf), "is not known here");
    assertRefused(Samples.resized(leaf, -1), "cut short");
    assertRefused(Pem.encode("CERTIFICATE", pem(leaf).getBytes(US_ASCII)), "damaged");
    assertRefused(Pem.encode("CERTIFICATE", new byte[] {0x30, 0}), "cannot read a certificate");
    assertRefused(deep, "over the limit of 64 levels");
    assertRefused(Pem.encode("CERTIFICATE", deep), "over the limit of 64 levels");
    assertRefused(pem(issuer).repeat(1001).getBytes(US_ASCII), "limit of 1000 certificates");
    assertRefused(pem(leaf).getBytes(UTF_16LE), "UTF-16");
  }

  static Stream<Scheme> signatureSchemes() {
    return Scheme.all().stream()
        .filter(scheme -> !Registry.getNames(Registry.SIGNATURE, scheme.name()).isEmpty());
  }

  @ParameterizedTest
  @MethodSource("signatureSchemes")
  void requestOfEverySchemeVerifiesUnderTheOidThatItNames(Scheme scheme) throws Exception {
    keygen(scheme.cheapSet(), "signer");

    flexipq("request ./signer --subject CN=Größe,O=Example -o ./csr").succeeded();

    String base64 =
        Files.readString(path("csr")).replaceAll("-----(BEGIN|END) CERTIFICATE REQUEST-----", "");
    var request = CertificationRequest.getInstance(Base64.getMimeDecoder().decode(base64));
    var info = request.getCertificationRequestInfo();
    PublicKey key = KeyFiles.readPublic(path("signer.pub"));
    assertThat(info.getSubjectPublicKeyInfo().getEncoded()).isEqualTo(key.getEncoded());
    assertThat(info.getSubject()).isEqualTo(new X500Name("O=Example,CN=Größe"));
    assertThat(info.getAttributes()).isEmpty();
    String oid = request.getSignatureAlgorithm().getAlgorithm().getId();
    Signature verifier = Signature.getInstance(oid, new FlexiPQProvider());
    verifier.initVerify(key);
    verifier.update(info.getEncoded());
    assertThat(verifier.verify(request.getSignature().getOctets())).isTrue();
  }

  @Test
  void opensslAcceptsARequest() throws Exception {
    String openssl = Environment.require("FLEXIPQ_TEST_OPENSSL", "eval \"$(.ci/openssl)\"");
    keygen("ML-DSA-44", "signer");
    flexipq("request ./signer --subject CN=Signer -o ./csr").succeeded();

    Program.Result result = shell("'" + openssl + "' req -in csr -verify -noout 2>&1");

    assertThat(result.succeeded()).contains("verify OK");
  }

  @Test
  void requestSpendsOneJournaledIndexAndItsMistakesSpendNone() throws Exception {
    keygen("X-Wing", "kem");
    assertFails("request ./kem --subject CN=a -o ./csr", 2, "cannot sign");
    assertFails("request ./key --subject /CN=a -o ./csr", 2, "not a distinguished name");
    assertFails("request ./key --subject= -o ./csr", 2, "--subject is empty");
    assertFails("request ./key --subject CN=a -o ./file", 2, "already exists");
    assertFails("request ./key.pub --subject CN=a -o ./csr", 2, "needs the private one");

    flexipq("request ./key --subject CN=a -o ./csr").succeeded();

    assertThat(key("key").nextIndex()).isEqualTo(2);
    assertThat(flexipq("log ./key.pub --json").succeeded()).contains("\"index\":1");
  }

  private void assertRefused(byte[] file, String cause) throws Exception {
    Files.write(path("certificate"), file);
    assertFails("verify -k ./certificate ./file", 2, cause);
    assertThat(flexipq("inspect ./certificate").err()).doesNotContain("Exception", "-a SET");
  }

  private static String pem(byte[] certificate) {
    return new String(Pem.encode("CERTIFICATE", certificate), US_ASCII);
  }
}
