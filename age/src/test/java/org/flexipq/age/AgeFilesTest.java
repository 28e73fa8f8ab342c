package org.flexipq.age;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.age.AgeFiles.Form.BINARY;
import static org.flexipq.age.AgeSamples.ALICE;
import static org.flexipq.age.AgeSamples.BOB;
import static org.flexipq.age.AgeSamples.CHUNK;
import static org.flexipq.age.AgeSamples.TAG;
import static org.flexipq.age.AgeSamples.asAlice;
import static org.flexipq.age.AgeSamples.decrypt;
import static org.flexipq.age.AgeSamples.encrypt;
import static org.flexipq.age.AgeSamples.forAlice;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.Registry;
import org.flexipq.api.SealingStream;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The API, with sound files. */
class AgeFilesTest {
  private static final byte[] DATA = Samples.bytes(3 * CHUNK, 1);
  private static final List<PublicKey> FOR_ALICE = List.of(ALICE.getPublic());

  /** A header for one recipient, and the payload's nonce. */
  private static final int OVERHEAD = 1627 + 16;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 3 * CHUNK})
  void lastChunkIsEmptyOnlyIfTheDataIs(int length) throws Exception {
    byte[] data = Arrays.copyOf(DATA, length);
    int chunks = Math.max(1, (length + CHUNK - 1) / CHUNK);
    Random random = new Random(length);

    for (int longestWrite : List.of(100, CHUNK, 4 * CHUNK)) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      try (SealingStream out = AgeFiles.encrypt(FOR_ALICE, BINARY, file)) {
        for (int done = 0, part; done < length; done += part) {
          part = Math.min(length - done, longestWrite - random.nextInt(2));
          out.write(data, done, part);
          out.write(data, done, 0);
        }
        out.finish();
      }

      assertThat(file.size()).isEqualTo(OVERHEAD + length + chunks * TAG);
      assertThat(asAlice(file.toByteArray())).isEqualTo(data);
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachRecipientOpensTheFileAloneAndNobodyElse(AgeFiles.Form form) throws Exception {
    PrivateKey stranger = AgeSamples.newKeys().getPrivate();
    byte[] file = encrypt(List.of(ALICE.getPublic(), BOB.getPublic()), form, DATA);

    assertThat(asAlice(file)).isEqualTo(DATA);
    assertThat(decrypt(List.of(stranger, BOB.getPrivate()), file)).isEqualTo(DATA);
    assertThatThrownBy(() -> decrypt(List.of(stranger), file))
        .isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void mostRecipientsThatAgeReadsAreWrittenAndNoMore() throws Exception {
    byte[] file = encrypt(Collections.nCopies(1024, ALICE.getPublic()), BINARY, new byte[1]);

    assertThat(asAlice(file)).hasSize(1);
    for (int count : List.of(0, 1025)) {
      assertThatThrownBy(() -> encrypt(Collections.nCopies(count, ALICE.getPublic()), BINARY, DATA))
          .isInstanceOf(InvalidKeyException.class)
          .hasMessageContaining("1 to 1024 recipients");
    }
  }

  @ParameterizedTest
  @EnumSource
  void unfitKeyIsRefusedBeforeAnyOutput(AgeFiles.Form form) throws Exception {
    KeyPair mlKem = Registry.generateKeyPair("ML-KEM-768");
    KeyPair x25519 = KeyPairGenerator.getInstance("X25519").generateKeyPair();
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    for (PublicKey unfit : Arrays.asList(mlKem.getPublic(), x25519.getPublic(), null)) {
      assertThatThrownBy(() -> AgeFiles.encrypt(Arrays.asList(ALICE.getPublic(), unfit), form, out))
          .isInstanceOf(InvalidKeyException.class);
    }
    assertThat(out.size()).isZero();
  }

  @Test
  void unfitIdentityIsRefusedWhateverTheFile() throws Exception {
    PrivateKey destroyed = AgeSamples.newKeys().getPrivate();
    destroyed.destroy();
    PrivateKey x448 = KeyPairGenerator.getInstance("X448").generateKeyPair().getPrivate();

    for (List<PrivateKey> unfit :
        List.of(List.<PrivateKey>of(), List.of(destroyed), List.of(x448))) {
      assertThatThrownBy(() -> decrypt(unfit, new byte[0])).isInstanceOf(InvalidKeyException.class);
    }
  }

  @ParameterizedTest
  @EnumSource
  void onlyFinishCompletesAFile(AgeFiles.Form form) throws Exception {
    ByteArrayOutputStream finished = new ByteArrayOutputStream();
    AgeFiles.encrypt(FOR_ALICE, form, finished).finish();
    ByteArrayOutputStream closed = new ByteArrayOutputStream();
    SealingStream out = AgeFiles.encrypt(FOR_ALICE, form, closed);
    out.write(DATA);

    assertThat(asAlice(finished.toByteArray())).isEmpty();
    assertThatThrownBy(out::close).hasMessageContaining("before finish()");
    assertThatThrownBy(() -> asAlice(closed.toByteArray()))
        .isInstanceOf(BadCiphertextException.class);
  }

  @Test
  void chunkIsReleasedWithoutWaitingForTheNext() throws Exception {
    InputStream broken = InputStream.nullInputStream();
    broken.close();
    InputStream oneChunk =
        new ByteArrayInputStream(forAlice(BINARY, DATA), 0, OVERHEAD + CHUNK + TAG);
    InputStream in =
        AgeFiles.decrypt(List.of(ALICE.getPrivate()), new SequenceInputStream(oneChunk, broken));

    assertThat(in.readNBytes(CHUNK)).isEqualTo(Arrays.copyOf(DATA, CHUNK));
    assertThatThrownBy(in::read).isExactlyInstanceOf(IOException.class);
  }

  @ParameterizedTest
  @EnumSource
  void inputMayTrickleAndIsNeverAskedPastItsEnd(AgeFiles.Form form) throws Exception {
    for (int length : List.of(1, CHUNK, CHUNK + 1)) {
      byte[] data = Arrays.copyOf(DATA, length);
      InputStream terminal = new Trickle(new ByteArrayInputStream(forAlice(form, data)));

      assertThat(AgeFiles.decrypt(List.of(ALICE.getPrivate()), terminal).readAllBytes())
          .isEqualTo(data);
    }
  }

  @ParameterizedTest
  @EnumSource
  void filesAppearWholeAndReplaceNothing(AgeFiles.Form form, @TempDir Path directory)
      throws Exception {
    Path plain = Files.write(directory.resolve("plain"), DATA);
    Path file = directory.resolve("file");
    Path opened = directory.resolve("opened");
    List<PrivateKey> alice = List.of(ALICE.getPrivate());

    AgeFiles.encrypt(FOR_ALICE, form, plain, file);
    AgeFiles.decrypt(alice, file, opened);

    assertThat(opened).hasBinaryContent(DATA);
    assertThatThrownBy(() -> AgeFiles.encrypt(FOR_ALICE, form, plain, opened))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThatThrownBy(() -> AgeFiles.decrypt(alice, file, plain))
        .isInstanceOf(FileAlreadyExistsException.class);
    Files.write(file, Samples.resized(Files.readAllBytes(file), -2));
    assertThatThrownBy(() -> AgeFiles.decrypt(alice, file, directory.resolve("cut")))
        .isInstanceOf(BadCiphertextException.class);
    assertThat(directory.toFile().list()).containsExactlyInAnyOrder("plain", "file", "opened");
  }

  /** Gives a few bytes at a time, cannot tell what is available, and reports its end only once. */
  private static final class Trickle extends FilterInputStream {
    private boolean hasEnded;

    Trickle(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] data, int offset, int length) throws IOException {
      assertThat(hasEnded).isFalse();
      int read = in.read(data, offset, Math.min(length, 7));
      hasEnded = read < 0;
      return read;
    }

    @Override
    public int available() throws IOException {
      throw new IOException("Illegal seek");
    }
  }
}
