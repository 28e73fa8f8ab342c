package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.examples.Pkix.OURS;

import java.nio.file.Files;
import java.security.KeyPair;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.SeededKey;
import org.flexipq.api.SeededKey.Form;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.crystals.mldsa.ExternalMu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** All that ML-KEM and ML-DSA make goes both ways between FlexiPQ and OpenSSL's command. */
class CrystalsOpenSslTest extends OpenSslWorkspace {
  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87"})
  void itsKeyMakesTheSameSignatureHereAndFromOurMu(String set) throws Exception {
    FlexiPrivateKey key = itsKey(set);
    Files.write(path("mu"), ExternalMu.of(key.publicKey(), "boot".getBytes(UTF_8), MESSAGE));
    String sign = "pkeyutl -sign -inkey key -pkeyopt deterministic:1";
    Signature engine = withContext("ML-DSA");
    engine.setParameter(HedgingSpec.DETERMINISTIC);
    engine.initSign(key);

    openssl(sign + " -in message -out signature -pkeyopt context-string:boot");
    openssl(sign + " -in mu -out mu.sig -pkeyopt mu:1");

    assertThat(path("signature")).hasBinaryContent(engine.sign(MESSAGE));
    assertThat(path("mu.sig")).hasSameBinaryContentAs(path("signature"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87"})
  void eachSideVerifiesWhatTheOtherSignsWithOurKey(String set) throws Exception {
    assertEachSideVerifiesTheOther(set, "sha512");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"})
  void eachSideOpensWhatTheOtherEncapsulatesWithTheKeyInAnyForm(String set) throws Exception {
    FlexiPrivateKey key = itsKey(set);
    KEM kem = Registry.getKEM(set);
    KEM.Encapsulated ours = kem.newEncapsulator(key.publicKey()).encapsulate();
    Files.write(path("our.kem"), ours.encapsulation());

    openssl("pkeyutl -encap -pubin -inkey key.pub -out its.kem -secret its.secret");

    assertThat(path("its.secret"))
        .hasBinaryContent(
            kem.newDecapsulator(key).decapsulate(Files.readAllBytes(path("its.kem"))));
    for (Form form : Form.values()) {
      KeyFiles.write(((SeededKey) key).inForm(form), path(form + ".key"));
      openssl("pkeyutl -decap -inkey %s.key -in our.kem -secret %<s.secret".formatted(form));
      assertThat(path(form + ".secret")).hasBinaryContent(ours.secret());
    }
  }

  @Test
  void certificatesOfAKemKeyCrossBothWays() throws Exception {
    FlexiPrivateKey recipient = itsKey("ML-KEM-768");
    KeyPair authority = Registry.generateKeyPair("ML-DSA-65");
    KeyFiles.write(((SeededKey) authority.getPrivate()).inForm(Form.EXPANDED), path("ca.key"));
    X509CertificateHolder ours =
        Pkix.selfSigned(
            recipient.publicKey(),
            new JcaContentSignerBuilder("ML-DSA-65")
                .setProvider(OURS)
                .build(authority.getPrivate()));
    Files.write(path("our.crt"), Pem.encode("CERTIFICATE", ours.getEncoded()));

    openssl("x509 -in our.crt -noout -pubkey -out found.pub");
    openssl("x509 -new -key ca.key -force_pubkey key.pub -subj /CN=KEM -outform DER -out its.crt");

    var its = Pkix.parsed(new X509CertificateHolder(Files.readAllBytes(path("its.crt"))), OURS);
    its.verify(authority.getPublic(), OURS);
    assertThat(path("found.pub")).hasSameBinaryContentAs(path("key.pub"));
    assertThat(Registry.getKeyFactory("ML-KEM").translateKey(its.getPublicKey()))
        .isEqualTo(recipient.publicKey());
  }

  /** Has OpenSSL make a key, and checks that it is written here as it came. */
  private FlexiPrivateKey itsKey(String set) throws Exception {
    openssl("genpkey -algorithm " + set + " -out key");
    openssl("pkey -in key -pubout -out key.pub");
    var key = (FlexiPrivateKey) KeyFiles.readPrivate(path("key"));

    assertThat(path("key")).hasBinaryContent(KeyFiles.toPem(key));
    assertThat(path("key.pub")).hasBinaryContent(KeyFiles.toPem(key.publicKey()));
    return key;
  }
}
