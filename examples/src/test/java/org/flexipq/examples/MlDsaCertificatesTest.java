package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.examples.Pkix.OURS;
import static org.flexipq.examples.Pkix.PEER;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Security;
import java.security.cert.Certificate;
import java.util.List;
import org.bouncycastle.cert.X509CertificateHolder;
import org.flexipq.api.FlexiKey;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Certificates, CMS and key stores of ML-DSA, beside Bouncy Castle and the JDK. */
class MlDsaCertificatesTest {
  private static final Provider JDK = Security.getProvider("SUN");
  private static final char[] PASSWORD = "changeit".toCharArray();

  @AfterEach
  void uninstall() {
    Security.removeProvider(OURS.getName());
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87", "ML-DSA-65-WITH-SHA512"})
  void bouncyCastleAndWeVerifyWhatTheOtherSigns(String set) throws Exception {
    for (Provider signing : List.of(OURS, PEER)) {
      Provider verifying = signing == OURS ? PEER : OURS;
      KeyPair keys = KeyPairGenerator.getInstance(set, signing).generateKeyPair();
      X509CertificateHolder certificate = Pkix.certificate(keys, set, signing);
      byte[] cms = Pkix.signedData(keys, certificate, set, signing, Samples.bytes(50, 1));

      assertThat(certificate.getSignatureAlgorithm().getParameters()).isNull();
      assertThat(Pkix.isSelfSigned(certificate, verifying)).isTrue();
      assertThat(Pkix.verifies(cms, verifying)).isTrue();
      assertThat(Pkix.verifies(Samples.flipped(cms, cms.length - 100), verifying)).isFalse();
    }
  }

  @Test
  void whatIsSavedWithUsInstalledFirstStillServesWithoutUs() throws Exception {
    assumeTrue(JDK.getService("Signature", "ML-DSA") != null, "this JDK has no ML-DSA");
    Security.insertProviderAt(OURS, 1);
    KeyPair keys = KeyPairGenerator.getInstance("ML-DSA").generateKeyPair();
    Certificate certificate = Pkix.parsed(Pkix.certificate(keys, "ML-DSA-65", OURS), OURS);
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("key", keys.getPrivate(), PASSWORD, new Certificate[] {certificate});
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    store.store(saved, PASSWORD);

    uninstall();
    store.load(new ByteArrayInputStream(saved.toByteArray()), PASSWORD);
    PrivateKey loaded = (PrivateKey) store.getKey("key", PASSWORD);

    assertThat(keys.getPrivate()).isInstanceOf(FlexiKey.class);
    assertThat(loaded).isNotInstanceOf(FlexiKey.class);
    certificate.verify(keys.getPublic(), JDK);
    X509CertificateHolder its =
        Pkix.certificate(new KeyPair(keys.getPublic(), loaded), "ML-DSA-65", JDK);
    assertThat(Pkix.isSelfSigned(its, OURS)).isTrue();
  }

  @Test
  void whatTheJdksKeytoolMadeServesWithUsInstalledFirst(@TempDir Path directory) throws Exception {
    assumeTrue(JDK.getService("Signature", "ML-DSA") != null, "this JDK has no ML-DSA");
    String line =
        "-genkeypair -keyalg ML-DSA-44 -sigalg ML-DSA-44 -dname CN=JDK -storepass changeit -keystore its.p12";
    Program.run(Program.jdk("keytool", List.of(line.split(" "))).directory(directory.toFile()))
        .succeeded();

    Security.insertProviderAt(OURS, 1);
    KeyStore store = KeyStore.getInstance(directory.resolve("its.p12").toFile(), PASSWORD);
    Certificate certificate = store.getCertificate("mykey");
    KeyPair keys =
        new KeyPair(certificate.getPublicKey(), (PrivateKey) store.getKey("mykey", PASSWORD));

    assertThat(List.of(keys.getPublic(), keys.getPrivate())).allMatch(FlexiKey.class::isInstance);
    certificate.verify(keys.getPublic(), OURS);
    assertThat(Pkix.isSelfSigned(Pkix.certificate(keys, "ML-DSA-44", JDK), OURS)).isTrue();
  }
}
