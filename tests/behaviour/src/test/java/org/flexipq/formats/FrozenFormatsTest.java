package org.flexipq.formats;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.flexipq.age.AgeFiles;
import org.flexipq.age.AgeKeys;
import org.flexipq.api.Cipher;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.contracts.SchemeService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that FlexiPQ wrote. They stand for those that users hold, so they never change. */
class FrozenFormatsTest {
  private static final Path FROZEN = FrozenSample.DIRECTORY;

  static List<FrozenSample> encryptedFiles() throws Exception {
    return FrozenSample.havingEncryptedFiles();
  }

  static Stream<FrozenSample> ciphertexts() throws Exception {
    return FrozenSample.having(SchemeService.CIPHERS).stream()
        .filter(not(FrozenSample::encryptsFiles));
  }

  static List<FrozenSample> encapsulations() throws Exception {
    return FrozenSample.having(Registry.KEM);
  }

  static Stream<FrozenSample> statelessSignatures() throws Exception {
    return FrozenSample.having(Registry.SIGNATURE).stream().filter(not(FrozenSample::isStateful));
  }

  static Stream<FrozenSample> statefulSignatures() throws Exception {
    return FrozenSample.having(Registry.SIGNATURE).stream().filter(FrozenSample::isStateful);
  }

  @Test
  void statelessKeyMakesItsSignatureAgain() throws Exception {
    Signature engine = Registry.getSignature("SPHINCS256");
    byte[] frozen = Files.readAllBytes(FROZEN.resolve("sphincs-blake.sig"));

    engine.initSign((PrivateKey) KeyFiles.read(FROZEN.resolve("sphincs-blake.key")));
    assertThat(engine.sign(FrozenSample.MESSAGE)).isEqualTo(frozen);
    engine.initVerify((PublicKey) KeyFiles.read(FROZEN.resolve("sphincs-blake.key.pub")));
    assertThat(engine.verify(FrozenSample.MESSAGE, frozen)).isTrue();
  }

  @Test
  void ageFilesOpenAndAgeKeysAreThoseInPem() throws Exception {
    FrozenSample sample = FrozenSample.named("x-wing");
    List<PrivateKey> identities = AgeKeys.readIdentities(sample.path(".identity"));

    assertThat(identities).containsExactly(sample.key());
    assertThat(AgeKeys.readRecipients(sample.path(".recipient")))
        .containsExactly(sample.publicKey());
    for (String ending : List.of(".age", ".age.txt")) {
      try (InputStream file = Files.newInputStream(sample.path(ending))) {
        assertThat(AgeFiles.decrypt(identities, file)).hasContent("frozen message");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("encryptedFiles")
  void encryptedFileOpens(FrozenSample sample) throws Exception {
    FlexiPrivateKey key = sample.key();

    assertThat(sample.publicKey()).isEqualTo(key.publicKey());
    try (InputStream file = Files.newInputStream(sample.path(".enc"))) {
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

  @ParameterizedTest
  @MethodSource("ciphertexts")
  void ciphertextOpens(FrozenSample sample) throws Exception {
    Cipher cipher = Registry.getCipher(sample.engine(SchemeService.CIPHERS).orElseThrow());
    cipher.initDecrypt(sample.key(), null);

    assertThat(sample.publicKey()).isEqualTo(sample.key().publicKey());
    assertThat(cipher.doFinal(sample.read(".enc"))).asString().isEqualTo("frozen message");
  }

  @ParameterizedTest
  @MethodSource("encapsulations")
  void encapsulationGivesItsSecretAndItsPublicKeyStillEncapsulates(FrozenSample sample)
      throws Exception {
    KEM kem = Registry.getKEM(sample.engine(Registry.KEM).orElseThrow());
    byte[] file = sample.read(".kem");
    int split = file.length - KEM.SECRET_SIZE;
    KEM.Encapsulated fresh = kem.newEncapsulator(sample.publicKey()).encapsulate();
    PrivateKey unspent = FrozenSample.named(sample.stem()).key();

    assertThat(kem.newDecapsulator(sample.key()).decapsulate(Arrays.copyOf(file, split)))
        .isEqualTo(Arrays.copyOfRange(file, split, file.length));
    assertThat(kem.newDecapsulator(unspent).decapsulate(fresh.encapsulation()))
        .isEqualTo(fresh.secret());
  }

  @ParameterizedTest
  @MethodSource("statelessSignatures")
  void statelessSignatureVerifiesAndItsKeyStillSigns(FrozenSample sample) throws Exception {
    Signature engine = Registry.getSignature(sample.engine(Registry.SIGNATURE).orElseThrow());
    engine.initSign(sample.key());
    byte[] fresh = engine.sign(FrozenSample.MESSAGE);

    engine.initVerify(sample.publicKey());
    assertThat(engine.verify(FrozenSample.MESSAGE, fresh)).isTrue();
    assertThat(engine.verify(FrozenSample.MESSAGE, sample.read(".sig"))).isTrue();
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
  void statefulKeyKeepsTheNameOfItsSet(String stem, String set) throws Exception {
    assertThat(FrozenSample.named(stem).key().parameterSet().name()).isEqualTo(set);
  }

  @ParameterizedTest
  @MethodSource("statefulSignatures")
  void statefulKeyGoesOnAfterItsFirstSignature(FrozenSample sample, @TempDir Path store)
      throws Exception {
    StatefulKey key = (StatefulKey) sample.key();
    PublicKey publicKey = sample.publicKey();
    byte[] first = sample.read(".sig");
    Path message = FrozenSample.MESSAGE;
    Files.copy(sample.counter(), store.resolve(sample.counter().getFileName()));
    StatefulKey resumed = key.using(Counters.in(StateStore.inDirectory(store)));
    StatefulKey rewound = key.using(Counters.in(StateStore.inMemory()));
    rewound.adopt(0);
    Signature engine = Registry.getSignature(key.getAlgorithm());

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
