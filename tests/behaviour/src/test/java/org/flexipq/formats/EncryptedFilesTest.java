package org.flexipq.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Registry;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.FileHeader;
import org.flexipq.contracts.Peers;
import org.flexipq.contracts.SampleKeys;
import org.flexipq.contracts.SchemeService;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files, with every KEM that has long-term keys. */
@ParameterizedClass
@MethodSource("keyPairs")
class EncryptedFilesTest {
  private static final int CHUNK = 1 << 16;
  private static final int TAG = 16;
  private static final byte[] DATA = Samples.bytes(2 * CHUNK + 5, 1);

  private final KeyPair keys;
  private final int headerSize;

  EncryptedFilesTest(KeyPair keys) throws Exception {
    this.keys = keys;
    headerSize = encrypt(new byte[0]).length - TAG;
  }

  static List<KeyPair> keyPairs() throws GeneralSecurityException {
    List<KeyPair> pairs = new ArrayList<>();
    for (SchemeService kem : SchemeService.mainOfEach(Registry.KEM)) {
      pairs.add(SampleKeys.of(kem.scheme()));
    }
    pairs.removeIf(pair -> pair.getPrivate() instanceof SingleUseKey);
    return pairs;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK})
  void dataComesBack(int length) throws Exception {
    byte[] data = Arrays.copyOf(DATA, length);
    byte[] file = encrypt(data);

    assertThat(file).hasSize(headerSize + length + TAG * (length / CHUNK + 1));
    assertThat(open(file).readAllBytes()).isEqualTo(data);
  }

  /** Follows docs/reference/formats.md, with the JDK's primitives. */
  @Test
  void formatIsAsDocumented() throws Exception {
    byte[] file = encrypt(DATA);
    FlexiKey key = key();
    String line =
        "flexipq-encrypted v1 %s %s\n".formatted(key.parameterSet().name(), key.fingerprint());
    byte[] secret =
        Registry.getKEM(key.getAlgorithm())
            .newDecapsulator(keys.getPrivate())
            .decapsulate(Arrays.copyOfRange(file, line.length(), headerSize));
    var hmac = javax.crypto.Mac.getInstance("HmacSHA256");
    hmac.init(new SecretKeySpec(new byte[32], "HmacSHA256"));
    hmac.init(new SecretKeySpec(hmac.doFinal(secret), "HmacSHA256"));
    hmac.update(file, 0, headerSize);
    Cipher gcm = Cipher.getInstance("AES/GCM/NoPadding");
    gcm.init(
        Cipher.DECRYPT_MODE,
        new SecretKeySpec(hmac.doFinal(new byte[] {1}), "AES"),
        new GCMParameterSpec(128, ByteBuffer.allocate(12).putLong(2).putInt(1).array()));

    assertThat(file).startsWith(line.getBytes(US_ASCII));
    assertThat(DATA).endsWith(gcm.doFinal(chunk(file, 2)));
  }

  @Test
  void everyChangeIsNoticedAlike() throws Exception {
    byte[] file = encrypt(DATA);
    byte[] header = Arrays.copyOf(file, headerSize);
    List<byte[]> changed = new ArrayList<>();
    IntStream.concat(
            IntStream.range(0, 140),
            IntStream.of(headerSize - 1, headerSize, headerSize + CHUNK + TAG, file.length - 1))
        .forEach(at -> changed.addAll(List.of(Samples.flipped(file, at), Arrays.copyOf(file, at))));
    // A changed digit of the fingerprint names another recipient, and a test below covers that.
    changed.removeIf(bad -> FileHeader.parse(bad).filter(line -> !line.isFor(key())).isPresent());
    changed.add(Samples.resized(file, 1));
    changed.add(Bytes.concat(header, chunk(file, 1), chunk(file, 0), chunk(file, 2)));
    changed.add(Bytes.concat(header, chunk(file, 0), chunk(file, 2)));
    changed.add(Bytes.concat(header, chunk(file, 0), chunk(file, 1)));
    changed.add(Bytes.concat(header, chunk(file, 0), chunk(encrypt(DATA), 1), chunk(file, 2)));

    for (byte[] bad : changed) {
      assertThatThrownBy(() -> open(bad).readAllBytes())
          .isExactlyInstanceOf(BadCiphertextException.class)
          .hasMessage(catchThrowable(() -> open(new byte[0])).getMessage());
    }
  }

  @Test
  void failedStreamGivesNothingOfABadChunkAndStaysFailed() throws Exception {
    InputStream in = open(Samples.flipped(encrypt(DATA), headerSize + CHUNK + TAG + 9));

    assertThat(DATA).startsWith(in.readNBytes(CHUNK));
    assertThatThrownBy(in::read).isInstanceOf(BadCiphertextException.class);
    assertThatThrownBy(in::read).isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void dataWhoseSourceFailedDoesNotOpen() throws Exception {
    InputStream closed = InputStream.nullInputStream();
    closed.close();
    InputStream failing = new java.io.SequenceInputStream(new ByteArrayInputStream(DATA), closed);
    ByteArrayOutputStream file = new ByteArrayOutputStream();

    assertThatThrownBy(() -> EncryptedFiles.encrypt(keys.getPublic(), failing, file))
        .isInstanceOf(IOException.class);
    assertThatThrownBy(() -> open(file.toByteArray()).readAllBytes())
        .isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void newerVersionIsNamed() throws Exception {
    byte[] file = encrypt(new byte[0]);
    file["flexipq-encrypted v".length()] = '2';

    assertThatThrownBy(() -> open(file)).hasMessageContaining("version 2");
  }

  @Test
  void otherRecipientIsNamedWhateverTheLengthOfItsLine() throws Exception {
    List<KeyPair> others = keyPairs();
    others.add(Registry.generateKeyPair(key().parameterSet().name()));
    others.removeIf(other -> other.getPublic().equals(key()));
    byte[] file = encrypt(new byte[0]);

    for (KeyPair other : others) {
      assertThatThrownBy(
              () -> EncryptedFiles.decrypt(other.getPrivate(), new ByteArrayInputStream(file)))
          .isExactlyInstanceOf(BadCiphertextException.class)
          .hasMessageContainingAll(key().parameterSet().name(), key().fingerprint())
          .hasMessageNotContaining("damaged");
    }
  }

  @Test
  void keysThatCannotEncryptFilesAreRefusedBeforeAnyOutput() throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (KeyPair unfit :
        List.of(SampleKeys.of("NewHope"), SampleKeys.of("XMSSMT"), SampleKeys.unrelated())) {
      assertThatThrownBy(() -> EncryptedFiles.encrypt(unfit.getPublic(), out))
          .isInstanceOf(InvalidKeyException.class)
          .hasMessageContaining("cannot encrypt files");
    }
    assertThat(out.size()).isZero();
  }

  @Test
  void streamThatWasNotFinishedSaysSoAndDoesNotOpen() throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    OutputStream out = EncryptedFiles.encrypt(keys.getPublic(), file);
    out.write(new byte[CHUNK]);

    assertThatThrownBy(out::close).hasMessageContaining("before finish()");
    assertThatThrownBy(() -> open(file.toByteArray()).readAllBytes())
        .isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void nothingFollowsTheEnd() throws Exception {
    try (var out = EncryptedFiles.encrypt(keys.getPublic(), OutputStream.nullOutputStream())) {
      out.finish();

      assertThatThrownBy(() -> out.write(1)).hasMessageContaining("has ended");
      assertThatThrownBy(out::finish).hasMessageContaining("has ended");
    }
  }

  @Test
  void ciphertextOfAShorterSeedIsNoEncapsulation() throws Exception {
    String algorithm = keys.getPublic().getAlgorithm();
    assumeTrue(
        SchemeService.CIPHERS.stream()
            .anyMatch(type -> !Registry.getNames(type, algorithm).isEmpty()),
        "this KEM is not built from a cipher");
    var cipher = Registry.getCipher(algorithm);
    cipher.initEncrypt(keys.getPublic());
    byte[] ciphertext = cipher.doFinal(new byte[1]);
    var receiver = Registry.getKEM(algorithm).newDecapsulator(keys.getPrivate());

    assertThatThrownBy(() -> receiver.decapsulate(ciphertext)).hasMessage("decryption failed");
  }

  private FlexiKey key() {
    return (FlexiKey) keys.getPublic();
  }

  private byte[] chunk(byte[] file, int number) {
    int start = headerSize + number * (CHUNK + TAG);
    return Arrays.copyOfRange(file, start, Math.min(file.length, start + CHUNK + TAG));
  }

  private byte[] encrypt(byte[] data) throws Exception {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (var out = EncryptedFiles.encrypt(keys.getPublic(), file)) {
      for (byte[] part : Peers.parts(new Random(data.length), data)) {
        out.write(part);
      }
      out.finish();
    }
    return file.toByteArray();
  }

  private InputStream open(byte[] file) throws Exception {
    return EncryptedFiles.decrypt(keys.getPrivate(), new ByteArrayInputStream(file));
  }
}
