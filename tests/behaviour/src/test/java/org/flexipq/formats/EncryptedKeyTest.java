package org.flexipq.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import org.flexipq.api.AlgorithmParameters;
import org.flexipq.api.Envelopes;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.WrongPasswordException;
import org.flexipq.api.internal.Der;
import org.flexipq.contracts.SampleKeys;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncryptedKeyTest {
  private static final String PASSWORD = "pässword ☃";

  @TempDir Path directory;

  @Test
  void keyOpensWithItsPasswordAlone() throws Exception {
    PrivateKey key = SampleKeys.of("XMSSMT").getPrivate();
    byte[] pem = KeyFiles.toPem(key, PASSWORD.toCharArray());

    assertThat(KeyFiles.isEncrypted(pem)).isTrue();
    assertThat(KeyFiles.decode(pem, PASSWORD.toCharArray())).isEqualTo(key);
    assertThatThrownBy(() -> KeyFiles.decode(pem))
        .isInstanceOf(WrongPasswordException.class)
        .hasMessageContaining("no password");
    assertThatThrownBy(() -> KeyFiles.decode(pem, new char[0]))
        .isInstanceOf(WrongPasswordException.class)
        .hasMessageContaining("password is wrong");
  }

  @Test
  void opensslReadsOurEnvelope() throws Exception {
    PrivateKey known = SampleKeys.unrelated().getPrivate();
    Files.write(directory.resolve("known"), KeyFiles.toPem(known, PASSWORD.toCharArray()));
    Files.write(
        directory.resolve("xmss"),
        KeyFiles.toPem(SampleKeys.of("XMSSMT").getPrivate(), PASSWORD.toCharArray()));

    assertThat(openssl("-in known -passin file:password").succeeded())
        .isEqualTo(new String(KeyFiles.toPem(known), US_ASCII));
    assertThat(openssl("-in xmss -passin file:password").err())
        .contains("unsupported private key algorithm")
        .doesNotContain("decrypt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-v2 aes-256-cbc",
        "-v2 aes-128-cbc -v2prf hmacWithSHA1 -outform DER",
        "-v2 aes-192-cbc -v2prf hmacWithSHA512"
      })
  void weReadOpensslsEnvelope(String options) throws Exception {
    PrivateKey key = SampleKeys.unrelated().getPrivate();

    assertThat(Envelopes.open(encryptedByOpenssl(key, options), PASSWORD.toCharArray()))
        .isEqualTo(key.getEncoded());
  }

  @Test
  void everyWrongPasswordIsNamedThoughSomeGiveValidPadding() throws Exception {
    byte[] encrypted = encryptedByOpenssl(SampleKeys.unrelated().getPrivate(), "-iter 1");

    for (int guess = 0; guess < 3000; guess++) {
      char[] wrong = Integer.toString(guess).toCharArray();
      assertThatThrownBy(() -> Envelopes.open(encrypted, wrong))
          .isInstanceOf(WrongPasswordException.class);
    }
  }

  @ParameterizedTest
  @CsvSource({"-scrypt, not PBKDF2", "-v2 des3, not AES-CBC", "-v1 PBE-SHA1-3DES, not with PBES2"})
  void otherEnvelopesAreRefusedByName(String options, String cause) throws Exception {
    byte[] encrypted = encryptedByOpenssl(SampleKeys.unrelated().getPrivate(), options);

    assertThatThrownBy(() -> Envelopes.open(encrypted, PASSWORD.toCharArray()))
        .isExactlyInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void iterationCountPastTheLimitIsRefused() throws Exception {
    AlgorithmParameters parameters = Registry.getAlgParams("PBES2");
    parameters.init(
        new PBEParameterSpec(new byte[16], Integer.MAX_VALUE, new IvParameterSpec(new byte[16])));
    Der algorithm =
        Der.sequenceOf(Der.oidOf("1.2.840.113549.1.5.13"), Der.parse(parameters.getEncoded()));
    byte[] encrypted = Der.sequenceOf(algorithm, Der.octetsOf(new byte[32])).encode();

    assertThatThrownBy(() -> KeyFiles.decode(encrypted, new char[1]))
        .isExactlyInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("limit of 10000000");
  }

  private byte[] encryptedByOpenssl(PrivateKey key, String options) throws Exception {
    Files.write(directory.resolve("plain"), KeyFiles.toPem(key));
    openssl("-topk8 -in plain -out encrypted -passout file:password " + options).succeeded();
    return Files.readAllBytes(directory.resolve("encrypted"));
  }

  private Program.Result openssl(String line) throws Exception {
    assumeTrue(
        catchThrowable(() -> Program.run(new ProcessBuilder("openssl", "version"))) == null,
        "no openssl");
    Files.writeString(directory.resolve("password"), PASSWORD);
    return Program.run(
        new ProcessBuilder(("openssl pkcs8 " + line).split(" ")).directory(directory.toFile()));
  }
}
