package org.flexipq.jca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Security;
import java.security.cert.CertificateFactory;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.state.Counters;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProviderTest {
  private static final Provider PROVIDER = new FlexiPQProvider();

  @BeforeAll
  static void install() {
    Security.addProvider(PROVIDER);
  }

  @AfterAll
  static void remove() {
    Security.removeProvider("FlexiPQ");
  }

  @Test
  void serviceLoaderFindsTheProvider() {
    assertThat(ServiceLoader.load(Provider.class))
        .extracting(Provider::getName)
        .contains("FlexiPQ");
  }

  @Test
  void serialisedCopyWorks() throws Exception {
    Provider copy = (Provider) org.flexipq.testkit.Samples.serialisedCopy(PROVIDER);

    assertThat(javax.crypto.Mac.getInstance("HmacSHA256", copy).getMacLength()).isEqualTo(32);
  }

  @Test
  void versionIsTheBuilds() throws Exception {
    assertThat(java.nio.file.Path.of("pom.xml"))
        .content()
        .contains("<version>" + PROVIDER.getVersionStr() + ".");
  }

  @Test
  void passwordCipherClaimsNoOtherMode() {
    assertThat(
            catchThrowable(() -> javax.crypto.Cipher.getInstance("PBES2/ECB/NoPadding", PROVIDER)))
        .isInstanceOf(java.security.NoSuchAlgorithmException.class);
  }

  @Test
  void statelessSignatureFitsABufferOfItsOwnLength() throws Exception {
    var signer = java.security.Signature.getInstance("Picnic", PROVIDER);
    signer.initSign(generate("Picnic", "Picnic-L1-FS").getPrivate());
    byte[] signature = signer.sign();
    byte[] buffer = new byte[signature.length];

    assertThat(signer.sign(buffer, 0, buffer.length)).isEqualTo(buffer.length);
    assertThat(buffer).isEqualTo(signature);
  }

  @Test
  void onlyTheOidToBeWrittenHasAnOidAlias() {
    assertThat(PROVIDER.stringPropertyNames())
        .filteredOn(key -> key.contains(".OID.") && PROVIDER.getProperty(key).equals("XMSS"))
        .containsExactlyInAnyOrder(
            "Alg.Alias.Signature.OID.1.3.6.1.5.5.7.6.34",
            "Alg.Alias.KeyFactory.OID.1.3.6.1.5.5.7.6.34",
            "Alg.Alias.KeyPairGenerator.OID.1.3.6.1.5.5.7.6.34");
  }

  @Test
  void certificatesOfOtherImplementationsVerify() throws Exception {
    for (Vector vector : Vector.read("xmss/certificates.txt")) {
      var certificate =
          CertificateFactory.getInstance("X.509")
              .generateCertificate(new ByteArrayInputStream(vector.bytes("certificate")));

      assertThat(certificate.getPublicKey()).isEqualTo(KeyFiles.decode(vector.bytes("public_key")));
      assertThat(catchThrowable(() -> certificate.verify(certificate.getPublicKey())) == null)
          .as("%s", vector)
          .isEqualTo(Boolean.parseBoolean(vector.text("valid")));
    }
  }

  @Test
  void signedObjectFindsTheProviderUnnamed() throws Exception {
    KeyPair keys = generate("XMSSMT", "XMSSMT-SHA2_20/4_256");
    var engine = java.security.Signature.getInstance("XMSSMT");

    assertThat(
            new java.security.SignedObject("text", keys.getPrivate(), engine)
                .verify(keys.getPublic(), engine))
        .isTrue();
  }

  @Test
  void parametersOfAStrengthLeadToAKey() throws Exception {
    var chooser = java.security.AlgorithmParameterGenerator.getInstance("McElieceKobaraImai");
    chooser.init(100);
    var parameters = java.security.AlgorithmParameters.getInstance("McElieceKobaraImai");
    parameters.init(chooser.generateParameters().getEncoded());
    var generator = java.security.KeyPairGenerator.getInstance("McEliece-CCA2");
    generator.initialize(parameters.getParameterSpec(AlgorithmParameterSpec.class));

    PublicKey key = generator.generateKeyPair().getPublic();
    var cipher = javax.crypto.Cipher.getInstance("McElieceKobaraImai");
    cipher.init(javax.crypto.Cipher.ENCRYPT_MODE, key, new NamedParameterSpec("mceliece-m11-t50"));
    cipher.init(javax.crypto.Cipher.ENCRYPT_MODE, key, parameters);

    assertThat(cipher.doFinal()).hasSize(2048 / 8);
  }

  @Test
  void configureChoosesTheDefaultStore(@TempDir Path directory) throws Exception {
    try {
      PROVIDER.configure(directory.toString());
      assertThat(Counters.getDefault()).hasToString(directory.toString());
    } finally {
      Counters.setDefault(null);
    }
  }

  /** Java 18 to 20 lack those classes. */
  @Test
  void providerNeedsNoKemClassUntilAKemIsAskedFor() throws Exception {
    String loaded =
        Program.run(Program.java(List.of("-Xlog:class+load"), Encrypt.class)).succeeded();

    assertThat(loaded).contains("NtruCipher ").doesNotContain("KemAdapter", "javax.crypto.KEM$");
  }

  @Test
  void installingLoadsNoScheme() throws Exception {
    String loaded =
        Program.run(Program.java(List.of("-Xlog:class+load"), Install.class)).succeeded();

    assertThat(loaded)
        .contains("XmssRegistrar")
        .doesNotContain(
            "XmssSignature ",
            "XmssParameters ",
            "HssParameters ",
            "HssSignature ",
            "HashSigsPrivateKey ",
            "CmssSignature ",
            "SphincsSignature ",
            "NtruParameters ",
            "NewHopeParameters ",
            "McElieceParameters ",
            "KemAdapter ",
            "BatchHasher",
            "org.bouncycastle");
  }

  private static KeyPair generate(String algorithm, String set) throws GeneralSecurityException {
    var generator = java.security.KeyPairGenerator.getInstance(algorithm, PROVIDER);
    generator.initialize(new NamedParameterSpec(set));
    return generator.generateKeyPair();
  }

  static final class Encrypt {
    public static void main(String[] arguments) throws GeneralSecurityException {
      javax.crypto.Cipher.getInstance("NTRUSVES", new FlexiPQProvider());
    }
  }

  static final class Install {
    public static void main(String[] arguments) {
      Security.addProvider(new FlexiPQProvider());
    }
  }
}
