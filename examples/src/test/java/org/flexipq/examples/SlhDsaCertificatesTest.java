package org.flexipq.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.examples.Pkix.OURS;
import static org.flexipq.examples.Pkix.PEER;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.util.List;
import org.bouncycastle.cert.X509CertificateHolder;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Certificates and CMS of SLH-DSA, through bcpkix's stock builders. */
class SlhDsaCertificatesTest {
  @ParameterizedTest
  @CsvSource({
    "SLH-DSA-SHA2-128F, SLH-DSA-SHA2-128F",
    "SLH-DSA-SHA2-192F, SLH-DSA-SHA2-192F",
    "SLH-DSA-SHAKE-128F, SLH-DSA-SHAKE-128F",
    "SLH-DSA-SHAKE-192F, SLH-DSA-SHAKE-192F",
    "SLH-DSA-SHA2-128F-WITH-SHA256, SLH-DSA-SHA2-128F-WITH-SHA256",
    "SLH-DSA-SHA2-128F, SLH-DSA-SHA2-128F-WITH-SHA256"
  })
  void eachProviderVerifiesWhatTheOtherSigns(String set, String algorithm) throws Exception {
    for (Provider signing : List.of(OURS, PEER)) {
      Provider verifying = signing == OURS ? PEER : OURS;
      KeyPair keys = KeyPairGenerator.getInstance(set, signing).generateKeyPair();
      X509CertificateHolder certificate = Pkix.certificate(keys, algorithm, signing);
      byte[] cms = Pkix.signedData(keys, certificate, algorithm, signing, Samples.bytes(50, 1));

      assertThat(certificate.getSignatureAlgorithm().getParameters()).isNull();
      assertThat(Pkix.isSelfSigned(certificate, verifying)).isTrue();
      assertThat(Pkix.verifies(cms, verifying)).isTrue();
    }
  }

  @Test
  void outsideCertificatesVerify() throws Exception {
    Pkix.assertEachVerifiesUnlessDamaged(Vector.read("slhdsa/certificates.txt"));
  }

  @Test
  void outsideCmsVerifiesUnlessDamaged() throws Exception {
    for (Vector vector : Vector.read("slhdsa/cms.txt")) {
      byte[] cms = vector.bytes("cms");

      assertThat(Pkix.verifies(cms, OURS)).as("%s", vector).isTrue();
      // The signature is the last value, apart from the few bytes that close BER's sequences.
      assertThat(Pkix.verifies(Samples.flipped(cms, cms.length - 100), OURS)).isFalse();
    }
  }
}
