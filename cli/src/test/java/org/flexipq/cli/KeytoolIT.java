package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Postgres;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JDK's own keytool, with the command's jar as its provider. */
class KeytoolIT extends Workspace {
  private static final char[] PASSWORD = "changeit".toCharArray();

  private String store;

  @BeforeEach
  void install() {
    store = path("state").toString();
    Security.addProvider(new FlexiPQProvider());
  }

  @AfterEach
  void remove() {
    Security.removeProvider("FlexiPQ");
  }

  @ParameterizedTest
  @CsvSource({
    "XMSS, XMSS-SHA2_10_256, XMSSMT, XMSSMT-SHA2_20/4_256",
    "HSS/LMS, LMS-SHA256_M32-H5W4, HSS/LMS, HSS-SHA256_M32-H5W4-H5W4",
    "HSS/LMS, LMS-SHA256_M24-H5W4, HSS/LMS, LMS-SHAKE_M32-H5W4",
    "CMSS, CMSS-SHA256-w2-2x4, SPHINCS256, SPHINCS256-SHA2"
  })
  void authorityIssuesThreeCertificatesWithThreeIndices(
      String ca, String caSet, String leaf, String leafSet) throws Exception {
    generate("ca", ca, caSet, "-ext bc:c");
    generate("leaf", leaf, leafSet, "-ext ku:c=dig");
    keytool("ca", "-exportcert -file ca.der");
    keytool("leaf", "-certreq -file leaf.csr -sigalg " + leaf);
    byte[] untouched = Files.readAllBytes(path("ca.p12"));

    List<Integer> indices = new ArrayList<>(List.of(indexOf("ca.der")));
    for (int run = 0; run < 3; run++) {
      keytool("ca", "-gencert -infile leaf.csr -outfile leaf.der -sigalg " + ca);
      indices.add(indexOf("leaf.der"));
    }
    assertThat(indices).containsExactly(0, 1, 2, 3);
    assertThat(path("ca.p12")).hasBinaryContent(untouched);

    assertChainImportsAndValidates();
  }

  @Test
  void authorityWithoutACounterIssuesAChain() throws Exception {
    keytool(
        "ca",
        "-genkeypair -keyalg SLH-DSA-SHA2-128s -sigalg SLH-DSA-SHA2-128s -dname CN=ca -ext bc:c");
    keytool(
        "leaf",
        "-genkeypair -keyalg SLH-DSA -groupname SLH-DSA-SHAKE-128f -sigalg SLH-DSA-SHAKE-128f -dname CN=leaf");
    keytool("ca", "-exportcert -file ca.der");
    keytool("leaf", "-certreq -file leaf.csr -sigalg SLH-DSA-SHAKE-128f");
    keytool("ca", "-gencert -infile leaf.csr -outfile leaf.der -sigalg SLH-DSA-SHA2-128s");

    assertChainImportsAndValidates();
  }

  private void assertChainImportsAndValidates() throws Exception {
    keytool("leaf", "-importcert -noprompt -file ca.der -alias root");
    keytool("leaf", "-importcert -noprompt -file leaf.der");
    KeyStore keys = KeyStore.getInstance(path("leaf.p12").toFile(), PASSWORD);
    Certificate[] chain = keys.getCertificateChain("leaf");
    assertThat(chain).hasSize(2);
    validate(chain[0], chain[1]);
    assertThatThrownBy(() -> validate(chain[1], chain[0]))
        .isInstanceOf(CertPathValidatorException.class);
    assertThat(((FlexiPrivateKey) keys.getKey("leaf", PASSWORD)).publicKey())
        .isEqualTo(chain[0].getPublicKey());
  }

  @Test
  void commandManagesAKeyInsideAKeyStore() throws Exception {
    generate("ca", "XMSS", SMALL, "-ext bc:c");
    keytool("ca", "-genkeypair -alias other -keyalg EC -dname CN=other");
    Files.writeString(path("password"), new String(PASSWORD));
    String ca = " ./ca.p12 --password-file ./password --alias CA";

    assertFails("inspect ./ca.p12 --password-file ./password", 2, "name one with --alias");
    assertFails(
        "inspect ./ca.p12 --password-file ./file",
        2,
        "cannot decrypt ca.p12: the password is wrong");
    flexipq("split -n 3 -o ./spare" + ca).succeeded();

    assertThat(flexipq("inspect" + ca).succeeded()).contains("0 to 4");
    assertThat(((StatefulKey) KeyFiles.read(path("spare"), PASSWORD)).range())
        .isEqualTo(new IndexRange(5, 8));
    keytool("ca", "-certreq -file ca.csr -sigalg XMSS");
    keytool("ca", "-certreq -alias other -file other.csr");
  }

  @Test
  void countersCanBeInPostgres() throws Exception {
    try (var unused = Postgres.reserve()) {
      store = Postgres.newSchema();

      generate("ca", "XMSS", SMALL, "-ext bc:c");

      StatefulKey key =
          (StatefulKey)
              KeyStore.getInstance(path("ca.p12").toFile(), PASSWORD).getKey("ca", PASSWORD);
      assertThat(key.using(Counters.at(store)).nextIndex()).isEqualTo(1);
    }
  }

  private void generate(String name, String algorithm, String set, String extension)
      throws Exception {
    keytool(
        name,
        "-genkeypair -keyalg %s -groupname %s -sigalg %1$s -dname CN=%s %s"
            .formatted(algorithm, set, name, extension));
  }

  private void keytool(String name, String line) throws Exception {
    String alias = line.contains("-alias") ? "" : " -alias " + name;
    List<String> arguments =
        new ArrayList<>(
            List.of((line + alias + " -storepass changeit -keystore " + name + ".p12").split(" ")));
    arguments.addAll(
        store.startsWith("jdbc:")
            ? List.of("-J--add-modules=java.se", "-J-cp", "-J" + JarIT.JAR)
            : List.of("-providerpath", JarIT.JAR.toString()));
    arguments.addAll(
        List.of("-providerclass", FlexiPQProvider.class.getName(), "-providerarg", store));
    // A quicker start, and a key store whose password is quick to check, save a fifth of each run.
    arguments.add("-J-XX:+UseSerialGC");
    for (String part : List.of("keyPbe", "certPbe", "mac")) {
      arguments.add("-J-Dkeystore.pkcs12." + part + "IterationCount=1");
    }
    if (!line.startsWith("-genkeypair")) {
      // These runs are too short for the optimising compiler to repay its work.
      arguments.add("-J-XX:TieredStopAtLevel=1");
    }
    Program.run(Program.jdk("keytool", arguments).directory(directory.toFile())).succeeded();
  }

  private int indexOf(String file) throws Exception {
    try (InputStream in = Files.newInputStream(path(file))) {
      var certificate =
          (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(in);
      ByteOrder order =
          certificate.getSigAlgName().equals("CMSS")
              ? ByteOrder.LITTLE_ENDIAN
              : ByteOrder.BIG_ENDIAN;
      int offset = certificate.getSigAlgName().equals("HSS/LMS") ? Integer.BYTES : 0;
      return ByteBuffer.wrap(certificate.getSignature()).order(order).getInt(offset);
    }
  }

  private static void validate(Certificate certificate, Certificate root)
      throws GeneralSecurityException {
    PKIXParameters parameters =
        new PKIXParameters(Set.of(new TrustAnchor((X509Certificate) root, null)));
    parameters.setRevocationEnabled(false);
    CertPathValidator.getInstance("PKIX")
        .validate(
            CertificateFactory.getInstance("X.509").generateCertPath(List.of(certificate)),
            parameters);
  }
}
