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
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Pem;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A directory with a message in it, in which OpenSSL's command runs. */
abstract class OpenSslWorkspace {
  static final byte[] MESSAGE = Samples.bytes(100, 1);

  @TempDir Path directory;
  private String program;

  @BeforeEach
  final void writeMessage() throws Exception {
    program = Environment.require("FLEXIPQ_TEST_OPENSSL", "run eval \"$(.ci/openssl)\"");
    Files.write(path("message"), MESSAGE);
  }

  /** Sends signatures, certificates and CMS both ways, under a key of ours. */
  final void assertEachSideVerifiesTheOther(String set, String digest) throws Exception {
    KeyPair keys = Registry.generateKeyPair(set);
    KeyFiles.write(keys.getPrivate(), path("key"));
    KeyFiles.write(keys.getPublic(), path("key.pub"));
    Signature engine = withContext(set);
    engine.initSign(keys.getPrivate());
    Files.write(path("our.sig"), engine.sign(MESSAGE));
    X509CertificateHolder ours = Pkix.certificate(keys, set, OURS);
    Files.write(path("our.crt"), Pem.encode("CERTIFICATE", ours.getEncoded()));
    Files.write(path("our.cms"), Pkix.signedData(keys, ours, set, OURS, MESSAGE));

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
    assertThat(Pkix.isSelfSigned(its, OURS)).isTrue();
    assertThat(Pkix.verifies(Files.readAllBytes(path("its.cms")), OURS)).isTrue();
  }

  static Signature withContext(String algorithm) throws Exception {
    Signature engine = Registry.getSignature(algorithm);
    engine.setParameter(new ContextParameterSpec("boot".getBytes(UTF_8)));
    return engine;
  }

  final Path path(String name) {
    return directory.resolve(name);
  }

  final void openssl(String line) throws Exception {
    List<String> command = new ArrayList<>(List.of(line.split(" ")));
    command.add(0, program);
    Program.run(new ProcessBuilder(command).directory(directory.toFile())).succeeded();
  }
}
