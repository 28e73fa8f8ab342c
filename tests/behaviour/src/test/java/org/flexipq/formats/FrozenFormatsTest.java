package org.flexipq.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.flexipq.api.Cipher;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that FlexiPQ wrote. They stand for those that users hold, so they never change. */
class FrozenFormatsTest {
  private static final Path FROZEN = Path.of("src/test/resources/frozen");

  @Test
  void statelessKeyMakesItsSignatureAgain() throws Exception {
    Signature engine = Registry.getSignature("SPHINCS256");
    byte[] frozen = Files.readAllBytes(FROZEN.resolve("sphincs-blake.sig"));

    engine.initSign((PrivateKey) KeyFiles.read(FROZEN.resolve("sphincs-blake.key")));
    assertThat(engine.sign(FROZEN.resolve("message"))).isEqualTo(frozen);
    engine.initVerify((PublicKey) KeyFiles.read(FROZEN.resolve("sphincs-blake.key.pub")));
    assertThat(engine.verify(FROZEN.resolve("message"), frozen)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ntru", "ntru-bc", "ntru-bin", "mceliece"})
  void encryptedFileOpens(String name) throws Exception {
    FlexiPrivateKey key = (FlexiPrivateKey) KeyFiles.read(FROZEN.resolve(name + ".key"));

    assertThat(KeyFiles.read(FROZEN.resolve(name + ".key.pub"))).isEqualTo(key.publicKey());
    try (InputStream file = Files.newInputStream(FROZEN.resolve(name + ".enc"))) {
      assertThat(EncryptedFiles.decrypt(key, file)).hasContent("frozen message");
    }
  }

  @Test
  void fileOfTwoChunksOpens() throws Exception {
    PrivateKey key = (PrivateKey) KeyFiles.read(FROZEN.resolve("ntru.key"));

    try (InputStream file = Files.newInputStream(FROZEN.resolve("ntru-two-chunks.enc"))) {
      assertThat(EncryptedFiles.decrypt(key, file)).hasBinaryContent(new byte[70_000]);
    }
  }

  @Test
  void originalMcElieceCiphertextOpens() throws Exception {
    Cipher cipher = Registry.getCipher("McEliece");
    cipher.initDecrypt(KeyFiles.read(FROZEN.resolve("mceliece-original.key")), null);

    assertThat(cipher.doFinal(Files.readAllBytes(FROZEN.resolve("mceliece-original.enc"))))
        .asString()
        .isEqualTo("frozen message");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stern", "veron", "cve", "zkbpp", "picnic"})
  void randomisedSignatureVerifiesAndItsKeyStillSigns(String name) throws Exception {
    PrivateKey key = (PrivateKey) KeyFiles.read(FROZEN.resolve(name + ".key"));
    Signature engine = Registry.getSignature(key.getAlgorithm());
    engine.initSign(key);
    byte[] fresh = engine.sign(FROZEN.resolve("message"));

    engine.initVerify((PublicKey) KeyFiles.read(FROZEN.resolve(name + ".key.pub")));
    assertThat(engine.verify(FROZEN.resolve("message"), fresh)).isTrue();
    assertThat(
            engine.verify(
                FROZEN.resolve("message"), Files.readAllBytes(FROZEN.resolve(name + ".sig"))))
        .isTrue();
  }

  @Test
  void encryptedKeyOpens() throws Exception {
    assertThat(KeyFiles.read(FROZEN.resolve("xmss-encrypted.key"), "frozen message".toCharArray()))
        .isEqualTo(KeyFiles.read(FROZEN.resolve("xmss.key")));
  }

  @ParameterizedTest
  @CsvSource({
    "xmss, XMSS-SHA2_3_256",
    "xmss-w4, XMSS-SHAKE256_2_192-w4",
    "xmssmt, XMSSMT-SHA2_20/4_192",
    "cmss, CMSS-SHA256-w4-2x2"
  })
  void statefulKeyGoesOnAfterItsFirstSignature(String name, String set, @TempDir Path store)
      throws Exception {
    StatefulKey key = (StatefulKey) KeyFiles.read(FROZEN.resolve(name + ".key"));
    PublicKey publicKey = (PublicKey) KeyFiles.read(FROZEN.resolve(name + ".key.pub"));
    byte[] first = Files.readAllBytes(FROZEN.resolve(name + ".sig"));
    Path message = FROZEN.resolve("message");
    String counter = key.fingerprint() + ".state";
    Files.copy(FROZEN.resolve("state").resolve(counter), store.resolve(counter));
    StatefulKey resumed = key.using(Counters.in(StateStore.inDirectory(store)));
    StatefulKey rewound = key.using(Counters.in(StateStore.inMemory()));
    rewound.adopt(0);
    Signature engine = Registry.getSignature(key.getAlgorithm());

    assertThat(key.parameterSet().name()).isEqualTo(set);
    assertThat(resumed.nextIndex()).isEqualTo(1);
    engine.initSign(rewound);
    assertThat(engine.sign(message)).isEqualTo(first);
    engine.initSign(resumed);
    byte[] second = engine.sign(message);
    engine.initVerify(publicKey);
    assertThat(engine.verify(message, first)).isTrue();
    assertThat(engine.verify(message, second)).isTrue();
  }
}
