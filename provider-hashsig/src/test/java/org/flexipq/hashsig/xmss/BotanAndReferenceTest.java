package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.hashsig.StatefulKeys;
import org.flexipq.testkit.Environment;
import org.flexipq.testkit.Program;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The private keys of Botan and of xmss-reference. */
class BotanAndReferenceTest {
  private static final Path BOTAN = Path.of("/usr/bin/botan");
  private static final String SHORT = "XMSSMT-SHA2_20/4_256";

  @Test
  void botansKeyMakesTheSignatureThatBotanMakesNext(@TempDir Path directory) throws Exception {
    if (!Files.isExecutable(BOTAN)) {
      Environment.skip("it needs " + BOTAN + ", from Debian's package botan");
    }
    String file = directory.resolve("key").toString();
    String message = Files.write(directory.resolve("message"), StatefulKeys.MESSAGE).toString();
    botan("keygen", "--algo=XMSS", "--params=XMSS-SHA2_10_256", "--output=" + file);
    botan("sign", file, message);

    StatefulKey key = (StatefulKey) KeyFiles.read(Path.of(file));

    assertThat(key.isForeign()).isTrue();
    assertThat(StatefulKeys.sign(StatefulKeys.at(key, key.range().first()), StatefulKeys.MESSAGE))
        .isEqualTo(Base64.getMimeDecoder().decode(botan("sign", file, message)));
  }

  @Test
  void botan3NamesItsDerivationInALastByte() throws Exception {
    XmssSeeds seeds = Keys.seeds("XMSS-SHA2_10_256", XmssDerivation.SP_800_208);
    var publicKey = (XmssPublicKey) Keys.fromSeeds(seeds).publicKey();
    byte[] fields =
        Bytes.concat(
            publicKey.raw(), KeyedHashes.toByte(1024, 4), seeds.secretPrf(), seeds.secretSeed());

    StatefulKey usedUp = botanKey(fields, (byte) 2);

    assertThat(usedUp.publicKey()).isEqualTo(publicKey);
    assertThat(usedUp.range()).isEqualTo(new IndexRange(1024, 1024));
    assertRefused(() -> botanKey(fields, (byte) 1), "do not lead to its root");
    assertRefused(() -> botanKey(fields, (byte) 3), "its derivation, 3,");
    assertRefused(() -> botanKey(Samples.resized(fields, -1)), "136 or 137 bytes, not 135");
    fields[publicKey.raw().length + 3] = 1;
    assertRefused(() -> botanKey(fields), "no indices from 1025");
  }

  @ParameterizedTest
  @EnumSource(XmssDerivation.class)
  void referencesKeyGoesOnAtItsIndexInEachOfItsFiles(XmssDerivation derivation) throws Exception {
    XmssSeeds seeds = Keys.seeds(SHORT, derivation);
    StatefulKey original = Keys.fromSeeds(seeds);
    var publicKey = (XmssPublicKey) original.publicKey();
    byte[] alone = referenceFile(seeds, publicKey, 70_000);
    byte[] withState = Bytes.concat(alone, Samples.bytes(5000, 4));

    for (byte[] file : List.of(alone, withState, Bytes.concat(publicKey.raw(), withState))) {
      StatefulKey key = referenceKey(SHORT, file);

      assertThat(key.isForeign()).isTrue();
      assertThat(key.range()).isEqualTo(new IndexRange(70_000, 1 << 20));
      assertThat(StatefulKeys.sign(StatefulKeys.at(key, 70_000), StatefulKeys.MESSAGE))
          .isEqualTo(StatefulKeys.sign(StatefulKeys.at(original, 70_000), StatefulKeys.MESSAGE));
    }
  }

  @Test
  void unfitReferenceKeyIsRefusedWithItsCause() throws Exception {
    XmssSeeds seeds = Keys.seeds(SHORT, XmssDerivation.SP_800_208);
    var publicKey = (XmssPublicKey) Keys.fromSeeds(seeds).publicKey();
    byte[] file = referenceFile(seeds, publicKey, 1);
    byte[] erased = referenceFile(seeds, publicKey, 0xffffff);
    Arrays.fill(erased, 7, erased.length, (byte) 0);

    assertRefused(() -> referenceKey("XMSSMT-SHA2_20/2_256", file), "the id of " + SHORT);
    assertRefused(() -> referenceKey(SHORT, Samples.resized(file, -1)), "at least 135 bytes");
    assertRefused(
        () -> referenceKey(SHORT, referenceFile(seeds, publicKey, 1 << 21)), "no indices");
    assertRefused(() -> referenceKey(SHORT, erased), "used up");
    assertRefused(() -> referenceKey(SHORT, Bytes.concat(publicKey.raw(), erased)), "used up");
    byte[] pair = Bytes.concat(publicKey.raw(), file);
    assertRefused(() -> referenceKey(SHORT, Samples.resized(pair, -1)), "pair that is damaged");
    pair[publicKey.raw().length] ^= 1;
    assertRefused(() -> referenceKey(SHORT, pair), "pair that is damaged");
    file[10] ^= 1;
    assertRefused(() -> referenceKey(SHORT, file), "do not lead to its root");
  }

  private static byte[] referenceFile(XmssSeeds seeds, XmssPublicKey key, long index) {
    XmssParameters set = seeds.parameters();
    return Bytes.concat(
        KeyedHashes.toByte(set.id(), 4),
        KeyedHashes.toByte(index, set.indexSize()),
        seeds.secretSeed(),
        seeds.secretPrf(),
        key.root(),
        key.seed());
  }

  private static StatefulKey referenceKey(String set, byte[] file) throws Exception {
    return (StatefulKey)
        Registry.getKeyFactory("XMSSMT")
            .generatePrivate(new RawKeySpec(XmssParameters.named(set), file));
  }

  private static StatefulKey botanKey(byte[] fields, byte... derivation) throws Exception {
    Der key = Der.octetsOf(Bytes.concat(fields, derivation));
    return (StatefulKey) KeyFiles.decode(KeyInfo.encodePrivate(Variant.XMSS.draftOid, null, key));
  }

  private static String botan(String... arguments) throws Exception {
    ProcessBuilder botan = new ProcessBuilder(BOTAN.toString());
    botan.command().addAll(List.of(arguments));
    return Program.run(botan).succeeded();
  }

  private static void assertRefused(Callable<?> call, String cause) {
    assertThatThrownBy(call::call)
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining(cause);
  }
}
