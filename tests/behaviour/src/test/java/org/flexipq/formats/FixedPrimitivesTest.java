package org.flexipq.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.MessageDigestSpi;
import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.flexipq.age.AgeFiles;
import org.flexipq.api.EncryptedFiles;
import org.flexipq.api.EngineType;
import org.flexipq.api.FlexiPrivateKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Scheme;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Program;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What this process stores opens in another, whose Registry or providers are not the usual ones.
 */
class FixedPrimitivesTest {
  private static final char[] PASSWORD = "correct horse".toCharArray();
  private static final String MESSAGE = "message";

  @TempDir static Path directory;

  @BeforeAll
  static void store() throws Exception {
    Path message = Files.writeString(directory.resolve(MESSAGE), "firmware");
    for (Scheme scheme : Scheme.all()) {
      KeyPair pair = Registry.generateKeyPair(scheme.cheapSet());
      String algorithm = pair.getPublic().getAlgorithm();
      Path stem = directory.resolve(scheme.name().replace('/', '-'));
      if (has(Registry.SIGNATURE, algorithm)) {
        Signature signer = Registry.getSignature(algorithm);
        signer.initSign(pair.getPrivate());
        Files.write(beside(stem, ".sig"), signer.sign(message));
        KeyFiles.write(pair.getPublic(), beside(stem, ".pub"));
      } else if (has(Registry.KEM, algorithm) && !(pair.getPrivate() instanceof SingleUseKey)) {
        EncryptedFiles.encrypt(pair.getPublic(), message, beside(stem, ".sealed"));
        KeyFiles.write(pair.getPrivate(), beside(stem, ".key"));
      }
    }
    AgeFiles.encrypt(
        List.of(((FlexiPrivateKey) KeyFiles.read(directory.resolve("X-Wing.key"))).publicKey()),
        AgeFiles.Form.BINARY,
        message,
        directory.resolve("age"));
    KeyFiles.write(
        Registry.generateKeyPair("Stern-L1").getPrivate(), directory.resolve("locked"), PASSWORD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replaced", "no-sun", "no-sun-jce", "no-clone"})
  void storedDataOpensInAnUnusualProcess(String kind) throws Exception {
    String out =
        Program.run(Program.java(List.of(), Reader.class, kind, directory.toString())).succeeded();

    assertThat(out.lines())
        .contains("verified XMSS", "verified Picnic", "opened NTRUSVES", "unlocked Stern");
  }

  @Test
  void flexiPqNeverStandsInForTheJdk() throws Exception {
    Program.Result result =
        Program.run(Program.java(List.of(), Reader.class, "alone", directory.toString()));

    assertThat(result.err()).contains("from another provider").doesNotContain("StackOverflowError");
  }

  private static boolean has(EngineType<?> type, String algorithm) {
    return !Registry.getNames(type, algorithm).isEmpty();
  }

  private static Path beside(Path stem, String suffix) {
    return Path.of(stem + suffix);
  }

  /** Offers SHA-256 without {@code clone}, as a hardware module's provider may. */
  private static final class UncloneableDigests extends Provider {
    private static final long serialVersionUID = 1;

    UncloneableDigests() {
      super("Uncloneable", "1", "SHA-256 that cannot be cloned");
      put("MessageDigest.SHA-256", UncloneableSha256.class.getName());
    }
  }

  public static final class UncloneableSha256 extends MessageDigestSpi {
    private final SHA256Digest digest = new SHA256Digest();

    @Override
    protected int engineGetDigestLength() {
      return digest.getDigestSize();
    }

    @Override
    protected void engineUpdate(byte input) {
      digest.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
      digest.update(input, offset, length);
    }

    @Override
    protected byte[] engineDigest() {
      byte[] result = new byte[digest.getDigestSize()];
      digest.doFinal(result, 0);
      return result;
    }

    @Override
    protected void engineReset() {
      digest.reset();
    }
  }

  /** Changes its process as the first argument says, and opens all that is in a directory. */
  static final class Reader {
    public static void main(String[] args) throws Exception {
      Security.insertProviderAt(new FlexiPQProvider(), 1);
      switch (args[0]) {
        case "replaced" -> replacePrimitives();
        case "no-sun" -> replaceProviders("SUN");
        case "no-sun-jce" -> replaceProviders("SUN", "SunJCE");
        case "no-clone" -> {
          Security.insertProviderAt(new UncloneableDigests(), 2);
          replaceProviders("SUN");
        }
        default -> Security.removeProvider("SUN");
      }
      Path directory = Path.of(args[1]);
      Path message = directory.resolve(MESSAGE);
      for (Scheme scheme : Scheme.all()) {
        Path stem = directory.resolve(scheme.name().replace('/', '-'));
        if (Files.exists(beside(stem, ".sig"))) {
          Signature verifier = Registry.getSignature(scheme.name());
          verifier.initVerify(KeyFiles.readPublic(beside(stem, ".pub")));
          assertThat(verifier.verify(message, Files.readAllBytes(beside(stem, ".sig")))).isTrue();
          System.out.println("verified " + scheme);
        } else if (Files.exists(beside(stem, ".sealed"))) {
          Path opened = beside(stem, "." + args[0]);
          EncryptedFiles.decrypt(
              KeyFiles.readPrivate(beside(stem, ".key")), beside(stem, ".sealed"), opened);
          assertThat(opened).hasSameBinaryContentAs(message);
          System.out.println("opened " + scheme);
        }
      }
      Path fromAge = directory.resolve("age." + args[0]);
      AgeFiles.decrypt(
          List.of(KeyFiles.readPrivate(directory.resolve("X-Wing.key"))),
          directory.resolve("age"),
          fromAge);
      assertThat(fromAge).hasSameBinaryContentAs(message);
      System.out.println(
          "unlocked " + KeyFiles.readPrivate(directory.resolve("locked"), PASSWORD).getAlgorithm());
    }

    private static void replaceProviders(String... names) {
      Stream.of(names).forEach(Security::removeProvider);
      Security.addProvider(new BouncyCastleProvider());
    }

    /** Makes every engine fail that a format might be tempted to look up by its name. */
    private static void replacePrimitives() {
      for (EngineType<?> type :
          List.of(
              Registry.MESSAGE_DIGEST,
              Registry.MAC,
              Registry.KEY_DERIVATION,
              Registry.CIPHER,
              Registry.BLOCK_CIPHER,
              Registry.MODE,
              Registry.PADDING_SCHEME,
              Registry.ALG_PARAMS,
              Registry.KEM,
              Registry.ALG_PARAM_SPEC)) {
        for (String algorithm : Registry.getAlgorithms(type)) {
          replace(type, Registry.getNames(type, algorithm));
        }
      }
    }

    private static <T> void replace(EngineType<T> type, List<String> names) {
      Supplier<T> failing =
          () -> {
            throw new AssertionError("a format used the application's " + names.get(0));
          };
      Registry.add(type, failing, names.toArray(String[]::new));
    }
  }
}
