package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.testkit.Manual.blocks;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertStore;
import java.security.cert.CertificateFactory;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Manual;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;

/** Runs the commands of {@code docs/guides/certificates.md} as they stand. */
class CertificatesGuideIT extends Workspace {
  /** It takes the keytool of the JDK under test, and makes the key stores quick to open. */
  private static final String START =
      """
      set -e
      export PASSWORD=changeit PATH="$(dirname "$JAVA"):$PATH"
      export JAVA_TOOL_OPTIONS="-XX:+UseSerialGC $(printf -- '-Dkeystore.pkcs12.%sIterationCount=1 ' keyPbe certPbe mac)"
      flexipq() { "$JAVA" -jar "$JAR" "$@"; }
      """;

  @Test
  void guideLeadsFromARootThroughARevocationToARecovery() throws Exception {
    if (shell("command -v openssl && command -v python3").status() != 0) {
      Environment.skip("it needs the programs openssl and python3");
    }
    String guide = Manual.guide("certificates");

    Program.Result run = shell(START + blocks(guide, "sh"));

    assertThat(run.succeeded()).contains("--next-index 800", "firmware.bin: OK");
    assertThat(path("firmware.copy")).hasSameBinaryContentAs(path("firmware.bin"));
    X509Certificate root = certificate("root.pem");
    assertThat(
            Duration.between(root.getNotBefore().toInstant(), root.getNotAfter().toInstant())
                .toDays())
        .isEqualTo(7300);
    assertThat(
            List.of(
                root.getSignature(),
                certificate("issuer.pem").getSignature(),
                crl("root.crl").getSignature()))
        .extracting(signature -> ByteBuffer.wrap(signature).getInt())
        .as("the root's indices")
        .containsExactly(0, 1, 800);
    assertThat(flexipq("log ./root.pem").succeeded()).doesNotContain("no entry");
    validate("archive.pem");
    assertThatThrownBy(() -> validate("fw.pem"))
        .isInstanceOf(CertPathValidatorException.class)
        .hasMessageContaining("KEY_COMPROMISE");
  }

  /** Checks the chain, and both lists of revocations. The root's was signed by its spare. */
  private void validate(String leaf) throws Exception {
    PKIXParameters trust =
        new PKIXParameters(Set.of(new TrustAnchor(certificate("root.pem"), null)));
    trust.addCertStore(
        CertStore.getInstance(
            "Collection",
            new CollectionCertStoreParameters(List.of(crl("root.crl"), crl("issuer.crl")))));
    var chain = List.of(certificate(leaf), certificate("issuer.pem"));
    CertPathValidator.getInstance("PKIX")
        .validate(CertificateFactory.getInstance("X.509").generateCertPath(chain), trust);
  }

  private X509Certificate certificate(String file) throws Exception {
    return (X509Certificate) OtherToolsFiles.parsed(Files.readAllBytes(path(file)));
  }

  private X509CRL crl(String file) throws Exception {
    try (InputStream in = Files.newInputStream(path(file))) {
      return (X509CRL) CertificateFactory.getInstance("X.509").generateCRL(in);
    }
  }
}
