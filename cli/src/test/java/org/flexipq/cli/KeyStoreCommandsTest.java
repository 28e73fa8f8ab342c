package org.flexipq.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.cli.OtherToolsFiles.certificate;
import static org.flexipq.cli.OtherToolsFiles.keyStore;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import org.bouncycastle.asn1.pkcs.Pfx;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Key stores as key files, and {@code export --form pkcs12}. */
class KeyStoreCommandsTest extends Workspace {
  private static final String STORE = " ./store --password-file ./password";

  private KeyPair pair;

  @BeforeEach
  void makeKey() throws Exception {
    keygen(SMALL, "key");
    pair = new KeyPair(key("key").publicKey(), key("key"));
    Files.writeString(path("password"), "of-the-store");
    Files.writeString(path("own"), "of-the-key");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PKCS12", "JKS"})
  void storeSignsAndGivesItsPublicKeyAndCertificates(String type) throws Exception {
    Files.write(path("store"), keyStore(type, pair, "of-the-store", "of-the-store"));

    flexipq("sign ./file -k" + STORE).succeeded();
    flexipq("export -o ./public --alias TRUSTED" + STORE).succeeded();

    flexipq("verify -k ./public ./file").succeeded();
    assertFails("verify -k ./store ./file", 2, "is a key store: take its public key out");
    assertFails("inspect --alias none" + STORE, 2, "its private keys are [signer]");
    assertFails("inspect ./store --password-file ./file", 2, "the password is wrong");
    Files.writeString(path("password"), "of-the-store", java.nio.charset.StandardCharsets.UTF_16LE);
    assertRefusedButNotAsWrong("inspect" + STORE, "UTF-16");
  }

  /** JDK 25 has ML-DSA and LMS itself, and would give its own key objects. */
  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-44", "LMS-SHA256_M32-H5W4", "LMS-SHAKE_M24-H5W4"})
  void keysThatTheJdkAlsoHasAreFlexiPQs(String set) throws Exception {
    Files.write(
        path("store"),
        keyStore("PKCS12", Registry.generateKeyPair(set), "of-the-store", "of-the-store"));

    assertThat(flexipq("inspect" + STORE).succeeded()).contains(set, "fingerprint");
    assertThat(flexipq("inspect --alias trusted" + STORE).succeeded()).contains(set, "CN=Signer");
  }

  @Test
  void keyKeepsAPasswordOfItsOwnThroughASplit() throws Exception {
    Files.write(path("store"), keyStore("JKS", pair, "of-the-store", "of-the-key"));
    assertRefusedButNotAsWrong("inspect" + STORE, "--key-password-file");
    assertRefusedButNotAsWrong("inspect ./store --password-file ./own", "opens a key in it");
    assertFails("inspect --key-password-file ./file" + STORE, 2, "key's own password is wrong");

    flexipq("split -n 3 -o ./spare --key-password-file ./own" + STORE).succeeded();

    KeyStore store = KeyStore.getInstance(path("store").toFile(), "of-the-store".toCharArray());
    assertThat(store.getType()).isEqualToIgnoringCase("JKS");
    assertThat(store.isCertificateEntry("trusted")).isTrue();
    assertThat(((StatefulKey) store.getKey("signer", "of-the-key".toCharArray())).range())
        .isEqualTo(new IndexRange(0, 5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PKCS12", "JKS"})
  void damageIsNotBlamedOnARightPassword(String type) throws Exception {
    byte[] store = keyStore(type, pair, "of-the-store", "of-the-store");
    Files.write(path("store"), Samples.resized(store, -30));
    assertRefusedButNotAsWrong("inspect" + STORE, "not a usable key");

    store[store.length - 10] ^= 1; // This is in the checksum of JKS, and in the MAC's salt.
    Files.write(path("store"), store);
    assertRefusedButNotAsWrong("inspect" + STORE, "the store is damaged");
  }

  @ParameterizedTest
  @CsvSource({
    "secret, -macalg sha3-256, the JDK cannot read",
    "secret, -certpbe camellia-256-cbc, the JDK cannot read",
    "secret, -keypbe camellia-256-cbc, the JDK cannot read",
    "größe, -keypbe PBE-SHA1-3DES -certpbe PBE-SHA1-3DES, ASCII"
  })
  void algorithmThatTheJdkLacksIsNotBlamedOnThePassword(
      String password, String option, String cause) throws Exception {
    Files.writeString(path("password"), password);
    String openssl = Environment.require("FLEXIPQ_TEST_OPENSSL", "eval \"$(.ci/openssl)\"");
    shell(
            "'%1$s' req -x509 -newkey ml-dsa-44 -nodes -keyout k -out c -subj /CN=a && '%1$s' pkcs12 -export -inkey k -in c -passout file:password -out store %2$s"
                .formatted(openssl, option))
        .succeeded();

    assertRefusedButNotAsWrong("inspect" + STORE, cause);
  }

  @Test
  @EnabledForJreRange(maxVersion = 17)
  void passwordThatThisJdkCannotUseIsNotCalledWrong() throws Exception {
    Files.writeString(path("password"), "größe");
    KeyStore peer = KeyStore.getInstance("PKCS12", new BouncyCastleProvider());
    Files.write(path("store"), keyStore(peer, pair, "größe", "größe"));
    assertRefusedButNotAsWrong("inspect" + STORE, "only printable ASCII");

    Files.write(path("store"), keyStore("JKS", pair, "größe", "größe"));
    flexipq("inspect" + STORE).succeeded();
    assertRefusedButNotAsWrong("export --form pkcs12 -o ./out" + STORE, "only printable ASCII");
    assertThat(path("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"JCEKS, JCEKS", "BKS, BKS", "UBER, UBER", "BCFKS, BCFKS-DEF"})
  void otherTypesAreRefusedWithTheWayToConvertThem(String type, String advised) throws Exception {
    KeyStore store =
        type.equals("JCEKS")
            ? KeyStore.getInstance(type)
            : KeyStore.getInstance(type, new BouncyCastleProvider());
    store.load(null, null);
    try (var out = Files.newOutputStream(path("store"))) {
      store.store(out, "of-the-store".toCharArray());
    }

    assertFails("inspect ./store", 2, "keytool -importkeystore");
    assertThat(flexipq("verify -k ./store ./file").err())
        .containsPattern("-srcstoretype [^-]*" + advised);
  }

  @Test
  void jksPastTheLimitsIsRefusedBeforeItsPasswordIsAskedFor() throws Exception {
    byte[] deep = HexFormat.of().parseHex("3080".repeat(5000));
    for (int tag : new int[] {1, 2}) {
      ByteBuffer jks = ByteBuffer.allocate(30 + deep.length).putInt(0xfeedfeed).putInt(1).putInt(1);
      jks.putInt(tag).putShort((short) 0).putLong(0).putInt(deep.length).put(deep);
      Files.write(path("store"), jks.array());
      assertFails("inspect ./store", 2, "over the limit of 64 levels");

      Files.write(path("store"), jks.putInt(26, Integer.MAX_VALUE).array());
      assertFails("inspect ./store", 2, "cut short");
    }
  }

  @Test
  void exportOrdersTheChainAndProtectsEveryPartAsAKeyIs() throws Exception {
    var other = Registry.generateKeyPair("ML-DSA-44").getPublic();
    Files.write(
        path("chain"),
        Bytes.concat(
            certificate(other, "CN=Root", "CN=Root"),
            certificate(other, "CN=Stray", "CN=Root"),
            certificate(pair.getPublic(), "CN=Leaf", "CN=Middle"),
            certificate(other, "CN=Middle", "CN=Root")));

    Program.Result result =
        flexipq(
            "export ./key --form pkcs12 --certificate ./chain --alias ca -o ./out --password-file ./password");

    result.succeeded();
    assertThat(result.err()).contains("1 of the certificates");
    assertThat(Files.getPosixFilePermissions(path("out")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(Pfx.getInstance(Files.readAllBytes(path("out"))).getMacData().getIterationCount())
        .isEqualTo(600_000);
    KeyStore store = KeyStore.getInstance(path("out").toFile(), "of-the-store".toCharArray());
    assertThat(store.getCertificateChain("ca"))
        .extracting(each -> ((X509Certificate) each).getSubjectX500Principal().getName())
        .containsExactly("CN=Leaf", "CN=Middle", "CN=Root");
  }

  @Test
  void exportTakesTheIssuedCertificateAndTheIssuerThatSignedIt() throws Exception {
    KeyPair oldRoot = Registry.generateKeyPair("ML-DSA-44");
    KeyPair newRoot = Registry.generateKeyPair("ML-DSA-44");
    keygen("ML-DSA-44", "leaf");
    var leaf = KeyFiles.readPublic(path("leaf.pub"));
    byte[] issued = certificate(leaf, "CN=Leaf", "CN=Root", oldRoot.getPrivate());
    byte[] root = certificate(oldRoot.getPublic(), "CN=Root", "CN=Root");
    Files.write(
        path("chain"),
        Bytes.concat(
            certificate(leaf, "CN=Leaf", "CN=Leaf"),
            issued,
            certificate(newRoot.getPublic(), "CN=Root", "CN=Root"),
            root));

    try (AutoCloseable unused = OtherToolsFiles.cheapPkcs12()) {
      flexipq("export ./leaf --form pkcs12 --certificate ./chain -o ./out --password-file ./own")
          .succeeded();
    }

    assertThat(
            KeyStore.getInstance(path("out").toFile(), "of-the-key".toCharArray())
                .getCertificateChain("mykey"))
        .containsExactly(OtherToolsFiles.parsed(issued), OtherToolsFiles.parsed(root));
  }

  @Test
  void exportKeepsTheKeysPasswordAndTheCertificatesBesideIt() throws Exception {
    protectCheaply("key", "of-the-key");
    byte[] certificate = Pem.encode("CERTIFICATE", certificate(pair.getPublic(), "CN=a", "CN=a"));
    Files.write(path("both"), Bytes.concat(certificate, Files.readAllBytes(path("key"))));

    try (AutoCloseable unused = OtherToolsFiles.cheapPkcs12()) {
      flexipq("export ./both --form pkcs12 -o ./out --password-file ./own").succeeded();
    }

    char[] password = "of-the-key".toCharArray();
    assertThat(KeyStore.getInstance(path("out").toFile(), password).getKey("mykey", password))
        .isEqualTo(KeyFiles.read(path("key"), password));
  }

  @Test
  void exportWritesNothingWithoutTheKeysCertificateAndAPassword() throws Exception {
    var other = Registry.generateKeyPair(SMALL).getPublic();
    Files.write(path("other"), certificate(other, "CN=a", "CN=a"));
    Files.write(path("right"), certificate(pair.getPublic(), "CN=a", "CN=a"));
    String export = "export ./key --form pkcs12 -o ./out";

    assertFails(export, 2, "key holds no certificate of this key");
    assertFails(export + " --certificate ./other", 2, "other holds no certificate of this key");
    assertFails(export + " --certificate ./right", 2, "out needs a password");
    assertFails("export ./right --form pkcs12 -o ./out", 2, "needs the private one");
    assertFails("export ./key --certificate ./right -o ./out", 2, "is for --form pkcs12");
    assertFails("export ./key --alias a -o ./out", 2, "--alias is for");
    assertFails("export ./key --key-password-file ./own -o ./out", 2, "is for a PKCS#12 or JKS");
    assertThat(path("out")).doesNotExist();
  }

  private void assertRefusedButNotAsWrong(String line, String cause) {
    assertFails(line, 2, cause);
    assertThat(flexipq(line).err()).doesNotContain("wrong", "Exception");
  }
}
