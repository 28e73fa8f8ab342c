package org.flexipq.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.crypto.spec.SecretKeySpec;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.WrongPasswordException;
import org.flexipq.api.internal.DraftFile;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saving and loading keys, and encrypting files, by their paths. */
class KeyFilesTest {
  private static final char[] PASSWORD = "correct horse".toCharArray();

  @TempDir Path directory;
  private KeyPair pair;
  private Path file;

  @BeforeEach
  void generate() throws Exception {
    pair = Registry.generateKeyPair("ees1087ep2");
    file = directory.resolve("key");
  }

  @Test
  void keysComeBackEqual() throws Exception {
    Path publicFile = directory.resolve("key.pub");

    KeyFiles.write(pair.getPrivate(), file);
    KeyFiles.write(pair.getPublic(), publicFile);

    assertThat(KeyFiles.readPrivate(file)).isEqualTo(pair.getPrivate());
    assertThat(KeyFiles.readPublic(publicFile)).isEqualTo(pair.getPublic());
    assertThat(names()).containsExactly("key", "key.pub");
    assertThatThrownBy(() -> KeyFiles.readPublic(file))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("private key, not a public one");
    assertThatThrownBy(() -> KeyFiles.readPrivate(publicFile))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("public key, not a private one");
  }

  @Test
  void keyWithAPasswordNeedsIt() throws Exception {
    KeyFiles.write(pair.getPrivate(), file, PASSWORD);

    assertThat(KeyFiles.readPrivate(file, PASSWORD)).isEqualTo(pair.getPrivate());
    assertThatThrownBy(() -> KeyFiles.readPrivate(file)).isInstanceOf(WrongPasswordException.class);
    assertThatThrownBy(() -> KeyFiles.readPublic(file)).hasMessageContaining("not a public one");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerReadsAPrivateKeyOrAPlaintext() throws Exception {
    KeyFiles.write(pair.getPrivate(), file);
    EncryptedFiles.encrypt(pair.getPublic(), file, directory.resolve("sealed"));
    EncryptedFiles.decrypt(
        pair.getPrivate(), directory.resolve("sealed"), directory.resolve("opened"));

    for (Path secret : List.of(file, directory.resolve("opened"))) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secret)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingIsOverwrittenOrWrittenThroughALink() throws Exception {
    Files.writeString(file, "precious");
    Path link = Files.createSymbolicLink(directory.resolve("link"), directory.resolve("absent"));
    Path sealed = directory.resolve("sealed");
    EncryptedFiles.encrypt(pair.getPublic(), file, sealed);

    for (Path taken : List.of(file, link)) {
      for (ThrowingCallable write :
          List.<ThrowingCallable>of(
              () -> KeyFiles.write(pair.getPublic(), taken),
              () -> KeyFiles.write(pair.getPrivate(), taken),
              () -> EncryptedFiles.encrypt(pair.getPublic(), file, taken),
              () -> EncryptedFiles.decrypt(pair.getPrivate(), sealed, taken))) {
        assertThatThrownBy(write).isInstanceOf(FileAlreadyExistsException.class);
      }
    }
    assertThat(file).hasContent("precious");
    assertThat(names()).containsExactly("key", "link", "sealed");
  }

  @Test
  @Timeout(60)
  void fileSystemThatHidesOpenFilesIsRefusedAndLeftEmpty() throws Exception {
    Files.writeString(file, "plain");
    try (FileSystem zip =
        FileSystems.newFileSystem(directory.resolve("keys.zip"), Map.of("create", "true"))) {
      Path inside = zip.getPath("key");

      assertThatThrownBy(() -> KeyFiles.write(pair.getPrivate(), inside))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("its file system");
      assertThatThrownBy(() -> EncryptedFiles.encrypt(pair.getPublic(), file, inside))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("its file system");
      assertThat(zip.getPath("/")).isEmptyDirectory();
    }
    assertThat(names()).containsExactly("key", "keys.zip");
  }

  @Test
  void missingArgumentIsNamedAndWritesNothing() throws Exception {
    Path absent = directory.resolve("absent");
    Files.writeString(file, "plain");

    for (char[] password : new char[][] {null, {}}) {
      assertThatThrownBy(() -> KeyFiles.write(pair.getPrivate(), absent, password))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("password");
    }
    assertThatThrownBy(() -> EncryptedFiles.encrypt(null, file, absent))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> EncryptedFiles.decrypt(null, file, absent))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> KeyFiles.write(pair.getPublic(), absent.resolve("key")))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessage(absent.toString());
    assertThat(names()).containsExactly("key");
  }

  @Test
  void fileThatAppearsDuringTheWorkIsKept() throws Exception {
    try (DraftFile draft = DraftFile.creating(file, DraftFile.OWNER)) {
      draft.write(new byte[9]);
      Files.writeString(file, "precious");

      assertThatThrownBy(draft::publish).isInstanceOf(FileAlreadyExistsException.class);
    }
    assertThat(file).hasContent("precious");
    assertThat(names()).containsExactly("key");
  }

  @Test
  void keysThatMustNotBeStoredAreRefused() throws Exception {
    PrivateKey singleUse = Registry.generateKeyPair("NewHope").getPrivate();

    assertThatThrownBy(() -> KeyFiles.write(singleUse, file))
        .hasMessageContaining("never be stored");
    assertThatThrownBy(() -> KeyFiles.write(singleUse, file, PASSWORD))
        .hasMessageContaining("never be stored");
    assertThatThrownBy(() -> KeyFiles.write(new SecretKeySpec(new byte[16], "AES"), file))
        .hasMessageContaining("not X.509 or PKCS#8");
    assertThat(names()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 65_536, 200_000})
  void fileOpensWholeOrNotAtAll(int size) throws Exception {
    Path sealed = directory.resolve("sealed");
    Path opened = directory.resolve("opened");
    Files.write(file, Samples.bytes(size, 1));
    EncryptedFiles.encrypt(pair.getPublic(), file, sealed);
    byte[] whole = Files.readAllBytes(sealed);

    Files.write(sealed, Samples.flipped(whole, whole.length - 1));
    assertThatThrownBy(() -> EncryptedFiles.decrypt(pair.getPrivate(), sealed, opened))
        .isInstanceOf(BadCiphertextException.class);
    assertThat(names()).containsExactly("key", "sealed");

    Files.write(sealed, whole);
    EncryptedFiles.decrypt(pair.getPrivate(), sealed, opened);
    assertThat(opened).hasSameBinaryContentAs(file);
  }

  @Test
  void failedEncryptionLeavesNoFile() throws Exception {
    PublicKey signingKey = Registry.generateKeyPair("Stern-L1").getPublic();
    Path sealed = directory.resolve("sealed");
    Files.writeString(file, "data");

    assertThatThrownBy(() -> EncryptedFiles.encrypt(signingKey, file, sealed))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> EncryptedFiles.encrypt(pair.getPublic(), directory, sealed))
        .isInstanceOf(IOException.class);
    assertThat(names()).containsExactly("key");
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.map(each -> each.getFileName().toString()).sorted().toList();
    }
  }
}
