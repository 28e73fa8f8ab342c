package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.examples.Pkix.OURS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.cert.X509CertificateHolder;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, signatures, certificates and CMS go both ways between FlexiPQ and OpenSSL's command. */
class SlhDsaOpenSslTest {
  private static final byte[] MESSAGE = Samples.bytes(100, 1);

  @TempDir Path directory;
  private String program;

  @BeforeEach
  void writeMessage() throws Exception {
    program = Environment.require("FLEXIPQ_TEST_OPENSSL", "run eval \"$(.ci/openssl)\"");
    Files.write(path("message"), MESSAGE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"SHA2-128s", "SHA2-192f", "SHA2-256f", "SHAKE-128f", "SHAKE-192f", "SHAKE-256f"})
  void itsKeyMakesTheSameSignatureHere(String set) throws Exception {
    openssl("genpkey -algorithm SLH-DSA-" + set + " -out key");
    openssl("pkey -in key -pubout -out key.pub");
    openssl(
        "pkeyutl -sign -inkey key -in message -out signature -pkeyopt context-string:boot -pkeyopt deterministic:1");
    var key = (FlexiPrivateKey) KeyFiles.readPrivate(path("key"));
    Signature engine = withContext();
    engine.setParameter(HedgingSpec.DETERMINISTIC);
    engine.initSign(key);

    assertThat(path("signature")).hasBinaryContent(engine.sign(MESSAGE));
    assertThat(path("key")).hasBinaryContent(KeyFiles.toPem(key));
    assertThat(path("key.pub")).hasBinaryContent(KeyFiles.toPem(key.publicKey()));
  }

  @ParameterizedTest
  @CsvSource({
    "SLH-DSA-SHA2-128f, sha256",
    "SLH-DSA-SHA2-192f, sha512",
    "SLH-DSA-SHAKE-128f, shake128"
  })
  void eachSideVerifiesWhatTheOtherSignsWithOurKey(String set, String digest) throws Exception {
    KeyPair keys = Registry.generateKeyPair(set);
    KeyFiles.write(keys.getPrivate(), path("key"));
    KeyFiles.write(keys.getPublic(), path("key.pub"));
    Signature engine = withContext();
    engine.initSign(keys.getPrivate());
    Files.write(path("our.sig"), engine.sign(MESSAGE));
    X509CertificateHolder ours = SlhDsaCertificatesTest.certificate(keys, set, OURS);
    Files.write(path("our.crt"), Pem.encode("CERTIFICATE", ours.getEncoded()));
    Files.write(path("our.cms"), SlhDsaCertificatesTest.signedData(keys, ours, set, OURS, MESSAGE));

    openssl(
        "pkeyutl -verify -pubin -inkey key.pub -in message -sigfile our.sig -pkeyopt context-string:boot");
    openssl("verify -check_ss_sig -CAfile our.crt our.crt");
    openssl("cms -verify -binary -inform DER -in our.cms -CAfile our.crt -out content");
    openssl("pkeyutl -sign -inkey key -in message -out its.sig -pkeyopt context-string:boot");
    openssl("req -x509 -key key -subj /CN=OpenSSL -config /dev/null -outform DER -out its.crt");
    openssl(
        "cms -sign -binary -nodetach -signer its.crt -inkey key -in message -outform DER -out its.cms -md "
            + digest);

    engine.initVerify(keys.getPublic());
    var its = new X509CertificateHolder(Files.readAllBytes(path("its.crt")));
    assertThat(path("content")).hasBinaryContent(MESSAGE);
    assertThat(engine.verify(MESSAGE, Files.readAllBytes(path("its.sig")))).isTrue();
    assertThat(SlhDsaCertificatesTest.isSelfSigned(its, OURS)).isTrue();
    assertThat(SlhDsaCertificatesTest.verifies(Files.readAllBytes(path("its.cms")), OURS)).isTrue();
  }

  private static Signature withContext() throws Exception {
    Signature engine = Registry.getSignature("SLH-DSA");
    engine.setParameter(new ContextParameterSpec("boot".getBytes(UTF_8)));
    return engine;
  }

  private Path path(String name) {
    return directory.resolve(name);
  }

  private void openssl(String line) throws Exception {
    List<String> command = new ArrayList<>(List.of(line.split(" ")));
    command.add(0, program);
    Program.run(new ProcessBuilder(command).directory(directory.toFile())).succeeded();
  }
}
