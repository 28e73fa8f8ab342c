package org.flexipq.hashsig.slhdsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.flexipq.hashsig.slhdsa.SlhDsaKeys.CHEAP;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.SignatureException;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.RawKey;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.api.spec.HedgingSpec;
import org.flexipq.api.spec.PreHashSpec;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.spec.SignatureFormSpec;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlhDsaSigningTest {
  private static final byte[] MESSAGE = Samples.bytes(100, 1);
  private static final String PRE_HASH_SET = CHEAP + "-WITH-SHA256";

  private final KeyPair keys;
  private final Signature pure = Registry.getSignature("SLH-DSA");
  private final Signature preHash = Registry.getSignature("HASH-SLH-DSA");

  SlhDsaSigningTest() throws Exception {
    keys = SlhDsaKeys.seeded(CHEAP);
  }

  @Test
  void signaturesAreHedgedUnlessDeterminismIsChosen() throws Exception {
    for (Signature engine : List.of(pure, preHash)) {
      engine.initSign(keys.getPrivate());
      assertThat(engine.sign(MESSAGE)).isNotEqualTo(engine.sign(MESSAGE));

      engine.initSign(keys.getPrivate(), Samples.replaying());
      engine.setParameter(HedgingSpec.DETERMINISTIC);
      assertThat(engine.sign(MESSAGE)).isEqualTo(engine.sign(MESSAGE));
    }
  }

  @Test
  void changeToAnyValueOfASignatureMakesItFalse() throws Exception {
    pure.initSign(keys.getPrivate());
    byte[] signature = pure.sign(MESSAGE);
    pure.initVerify(keys.getPublic());

    // A stride of 17 bytes reaches nearly every value of 16, and every place within a value.
    for (int at = 0; at < signature.length; at += 17) {
      assertThat(pure.verify(MESSAGE, Samples.flipped(signature, at))).as("%d", at).isFalse();
    }
    assertThat(pure.verify(MESSAGE, signature)).isTrue();
  }

  @Test
  void contextOver255BytesIsRefusedAndChangesNothing() throws Exception {
    pure.setParameter(new ContextParameterSpec(new byte[255]));
    pure.initSign(keys.getPrivate());
    byte[] signature = pure.sign(MESSAGE);
    pure.initVerify(keys.getPublic());

    assertThatThrownBy(() -> pure.setParameter(new ContextParameterSpec(new byte[256])))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("at most 255 bytes");
    assertThat(pure.verify(MESSAGE, signature)).isTrue();
  }

  /** The positions are in SK.seed, PK.seed and PK.root. */
  @ParameterizedTest
  @ValueSource(ints = {0, 32, 63})
  void keyWhoseRootDoesNotFitItsSeedsNeverSigns(int position) throws Exception {
    byte[] raw = Samples.flipped(((RawKey) keys.getPrivate()).raw(), position);
    PrivateKey damaged =
        Registry.getKeyFactory("SLH-DSA")
            .generatePrivate(new RawKeySpec(SlhDsaKeys.set(CHEAP), raw));

    for (Signature engine : List.of(pure, pure, preHash)) {
      engine.initSign(damaged);
      assertThatThrownBy(() -> engine.sign(MESSAGE))
          .isInstanceOf(SignatureException.class)
          .hasMessageContaining("root does not fit its seeds");
    }
  }

  @Test
  void keyKeepsItsTopTreeFromGenerationOrFromItsFirstSignature() throws Exception {
    var loaded = (NamedPrivateKey<?>) KeyFiles.decode(keys.getPrivate().getEncoded());
    pure.initSign(loaded);
    pure.sign(MESSAGE);

    for (var key : List.of(loaded, (NamedPrivateKey<?>) keys.getPrivate())) {
      MerkleTrees top = key.publicKey().expanded(MerkleTrees.class, pk -> fail("none is kept"));
      assertThat(key.publicKey().raw()).endsWith(top.roots());
    }
  }

  @Test
  void keyThatIsDestroyedAfterInitSignsNothing() throws Exception {
    pure.initSign(keys.getPrivate());
    keys.getPrivate().destroy();

    assertThatThrownBy(() -> pure.sign(MESSAGE))
        .isInstanceOf(SignatureException.class)
        .hasMessageContaining("destroyed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHA-256", "sha384", "SHA-512/224", "SHA3-512", "SHAKE128", "SHAKE256"})
  void digestFromElsewhereGivesTheSignatureOfItsMessage(String hash) throws Exception {
    byte[] digest = Registry.getMessageDigest(hash).digest(MESSAGE);
    preHash.setParameter(HedgingSpec.DETERMINISTIC);
    preHash.initSign(keys.getPrivate());
    preHash.setParameter(PreHashSpec.of(hash));
    byte[] signature = preHash.sign(MESSAGE);

    preHash.setParameter(PreHashSpec.precomputed(hash));
    preHash.update(digest[0]);
    preHash.update(digest, 1, digest.length - 1);
    assertThat(preHash.sign()).isEqualTo(signature);
    preHash.initVerify(keys.getPublic());
    assertThat(preHash.verify(digest, signature)).isTrue();
    assertThat(preHash.verify(Samples.flipped(digest, 0), signature)).isFalse();
    pure.initVerify(keys.getPublic());
    assertThat(pure.verify(digest, signature)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 31, 33, 200_000})
  void digestOfTheWrongLengthIsRefused(int length) throws Exception {
    preHash.setParameter(PreHashSpec.precomputed("SHA-256"));
    preHash.initSign(keys.getPrivate());
    assertThatThrownBy(() -> preHash.sign(new byte[length]))
        .isInstanceOf(SignatureException.class)
        .hasMessageEndingWith("32 raw bytes, and it has " + length);
    byte[] signature = preHash.sign(new byte[32]);

    preHash.initVerify(keys.getPublic());
    assertThatThrownBy(() -> preHash.verify(new byte[length], signature))
        .isInstanceOf(SignatureException.class);
  }

  @Test
  void specsThatCannotApplyAreRefused() {
    assertThatThrownBy(() -> pure.setParameter(PreHashSpec.of("SHA-256")))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("HASH-");
    assertThatThrownBy(() -> preHash.setParameter(PreHashSpec.of("MD5")))
        .isInstanceOf(InvalidAlgorithmParameterException.class)
        .hasMessageContaining("SHA3-256");
    assertThatThrownBy(() -> pure.setParameter(SignatureFormSpec.BARE))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  void oidOfAKeyOrOfAnAlgorithmFixesTheHash() throws Exception {
    PrivateKey preHashKey = SlhDsaKeys.seeded(PRE_HASH_SET).getPrivate();
    Signature ofSet = Registry.getSignature(PRE_HASH_SET);
    ofSet.initSign(keys.getPrivate());
    preHash.initSign(preHashKey);

    for (Signature engine : List.of(ofSet, preHash)) {
      engine.setParameter(PreHashSpec.precomputed("SHA-256"));
      assertThatThrownBy(() -> engine.setParameter(PreHashSpec.of("SHA-512")))
          .isInstanceOf(InvalidAlgorithmParameterException.class)
          .hasMessageContaining("SHA-256 only");
    }
    preHash.initSign(keys.getPrivate());
    preHash.setParameter(PreHashSpec.of("SHA-512"));
    assertThatThrownBy(() -> preHash.initSign(preHashKey))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("SHA-256 only");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SLH-DSA", CHEAP, "SLH-DSA-SHAKE-128f-WITH-SHAKE128"})
  void preHashKeyIsRefusedUnderPureNamesAndOtherSets(String name) throws Exception {
    KeyPair pair = SlhDsaKeys.seeded(PRE_HASH_SET);
    Signature engine = Registry.getSignature(name);

    assertThatThrownBy(() -> engine.initSign(pair.getPrivate()))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> engine.initVerify(pair.getPublic()))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void fileThatChangesBetweenTheReadingsIsNotSigned(@TempDir Path directory) throws Exception {
    Path file = Files.write(directory.resolve("image"), MESSAGE);
    pure.initSign(keys.getPrivate());

    // The listener is called after each read, so only the first reading sees the old content.
    assertThatThrownBy(() -> pure.sign(file, (done, total) -> overwrite(file)))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("changed while it was being signed");
  }

  @Test
  void fileLargerThanTheHeapSignsAndVerifies(@TempDir Path directory) throws Exception {
    Path file = directory.resolve("image");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(48 << 20);
    }

    String out =
        Program.run(Program.java(List.of("-Xmx24m"), SignFile.class, file.toString())).succeeded();

    assertThat(out.lines()).containsExactly("true", "true");
  }

  private static void overwrite(Path file) {
    try {
      Files.write(file, Samples.flipped(MESSAGE, 0));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static final class SignFile {
    public static void main(String[] arguments) throws Exception {
      KeyPair keys = Registry.generateKeyPair(CHEAP);
      for (String name : List.of("SLH-DSA", "HASH-SLH-DSA")) {
        Signature engine = Registry.getSignature(name);
        engine.initSign(keys.getPrivate());
        byte[] signature = engine.sign(Path.of(arguments[0]));
        engine.initVerify(keys.getPublic());
        System.out.println(engine.verify(Path.of(arguments[0]), signature));
      }
    }
  }
}
