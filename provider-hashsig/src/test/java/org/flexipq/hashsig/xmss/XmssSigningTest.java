package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.NoCounterException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.hashsig.StatefulKeys;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XmssSigningTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "XMSS-SHA2_1_256",
        "XMSS-SHA2_4_192",
        "XMSS-SHAKE_3_512-w4",
        "XMSSMT-SHA2_6/3_256",
        "XMSSMT-SHAKE256_4/4_192",
        "XMSSMT-SHA2_3/1_512"
      })
  void reloadedKeySignsAtEveryIndexAndThenRefuses(String set) throws Exception {
    StatefulKey generated = StatefulKeys.generate(set);
    byte[] encoding = generated.getEncoded();
    long capacity = generated.range().size();

    for (long index = 0; index < capacity; index++) {
      StatefulKey key = (StatefulKey) KeyFiles.decode(encoding);
      assertThat(key.signaturesLeft()).isEqualTo(capacity - index);
      byte[] signature = StatefulKeys.sign(key, StatefulKeys.MESSAGE);
      assertThat(Keys.indexOf(key, signature)).isEqualTo(index);
      assertThat(StatefulKeys.verifies(generated.publicKey(), StatefulKeys.MESSAGE, signature))
          .isTrue();
    }

    assertThat(generated.signaturesLeft()).isZero();
    assertThat(generated.getEncoded()).isEqualTo(encoding);
    assertThatThrownBy(
            () -> StatefulKeys.sign((PrivateKey) KeyFiles.decode(encoding), StatefulKeys.MESSAGE))
        .isInstanceOf(KeyExhaustedException.class)
        .hasMessageContaining("is exhausted");
  }

  @ParameterizedTest
  @CsvSource({
    "XMSS-SHA2_12_256-w4, 4085",
    "XMSSMT-SHA2_15/3_256, 1018",
    "XMSSMT-SHA2_62/31_192, 4611686018427387893"
  })
  void warmColdAndLogarithmicKeysMakeTheSameSignatures(String set, long first) throws Exception {
    StatefulKey warm = StatefulKeys.at(StatefulKeys.generate(set), first);

    StatefulKey logarithmic = StatefulKeys.at(warm.withLogarithmicTraversal(2), first);

    for (long index = first; index <= first + 10; index++) {
      StatefulKey cold = StatefulKeys.at((StatefulKey) KeyFiles.decode(warm.getEncoded()), index);
      byte[] signature = StatefulKeys.sign(warm, StatefulKeys.MESSAGE);
      assertThat(signature)
          .isEqualTo(StatefulKeys.sign(cold, StatefulKeys.MESSAGE))
          .isEqualTo(StatefulKeys.sign(logarithmic, StatefulKeys.MESSAGE));
      assertThat(StatefulKeys.verifies(warm.publicKey(), StatefulKeys.MESSAGE, signature)).isTrue();
    }
  }

  @Test
  void everyValueInASignatureCounts() throws Exception {
    StatefulKey key = StatefulKeys.generate("XMSSMT-SHA2_4/2_192");
    byte[] signature = StatefulKeys.sign(key, StatefulKeys.MESSAGE);

    for (int position = 0; position < signature.length; position += 23) {
      assertThat(
              StatefulKeys.verifies(
                  key.publicKey(), StatefulKeys.MESSAGE, Samples.flipped(signature, position)))
          .isFalse();
    }
  }

  @Test
  void keyFromSeedsSignsOnlyOnceAdopted() throws Exception {
    StatefulKey key =
        Keys.fromSeeds(Keys.seeds("XMSS-SHA2_3_256", XmssDerivation.CLASSIC))
            .using(Counters.in(StateStore.inMemory()));

    assertThatThrownBy(() -> StatefulKeys.sign(key, StatefulKeys.MESSAGE))
        .isInstanceOf(NoCounterException.class)
        .hasMessageContaining("flexipq adopt KEY --next-index N");
    key.adopt(5);
    assertThat(Keys.indexOf(key, StatefulKeys.sign(key, StatefulKeys.MESSAGE))).isEqualTo(5);
  }

  @Test
  void seedsOfADestroyedKeyAreWipedOnceItsWorkHasEnded() throws Exception {
    XmssSeeds seeds = Keys.seeds("XMSSMT-SHA2_4/2_256", XmssDerivation.SP_800_208);
    XmssPrivateKey key = XmssPrivateKey.generate(seeds, Progress.NONE);
    key.adopt(0);
    Progress destroying =
        (done, total) -> {
          key.destroy();
          assertThat(seeds.isDestroyed()).isFalse();
        };

    assertThatThrownBy(() -> key.prepare(destroying)).hasMessage("the key has been destroyed");

    assertThat(seeds.isDestroyed()).isTrue();
  }

  @Test
  void repeatedRandomnessStillGivesNewKeys() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("XMSS");
    generator.initialize(
        XmssParameters.xmss(XmssHash.SHA2_256, 2),
        new SecureRandom() {
          @Override
          public void nextBytes(byte[] bytes) {
            Arrays.fill(bytes, (byte) 7);
          }
        });

    assertThat(generator.genKeyPair().getPublic()).isNotEqualTo(generator.genKeyPair().getPublic());
  }

  @Test
  void interruptEndsGenerationAndItsThreads() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("XMSS");
    generator.initialize(new NamedParameterSpec("XMSS-SHA2_20_256"));
    generator.setProgress((done, total) -> Thread.currentThread().interrupt());

    assertThatThrownBy(generator::genKeyPair).isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("flexipq-tree")) {
        thread.join(60_000);
        assertThat(thread.isAlive()).isFalse();
      }
    }
  }

  @Test
  void nothingButASignatureSpendsAnIndex(@TempDir Path directory) throws Exception {
    StatefulKey key = StatefulKeys.generate("XMSS-SHA2_2_256");
    Signature signer = Registry.getSignature("XMSS");

    signer.initSign(key);
    signer.update(StatefulKeys.MESSAGE);
    signer.initSign(key);
    assertThatThrownBy(() -> signer.sign(directory.resolve("absent")))
        .isInstanceOf(IOException.class);
    assertThatThrownBy(() -> signer.sign(directory)).isInstanceOf(IOException.class);
    key.prepare(Progress.NONE);

    assertThat(key.signaturesLeft()).isEqualTo(4);
  }

  @Test
  void abandonedLongMessageNeverLendsItsIndexToTheNext() throws Exception {
    StatefulKey key = StatefulKeys.generate("XMSS-SHA2_2_256");
    Signature signer = Registry.getSignature("XMSS");
    signer.initSign(key);

    signer.update(new byte[100_000]);
    signer.reset();
    byte[] signature = signer.sign(StatefulKeys.MESSAGE);

    assertThat(Keys.indexOf(key, signature)).isEqualTo(1);
    assertThat(StatefulKeys.verifies(key.publicKey(), StatefulKeys.MESSAGE, signature)).isTrue();
  }

  @Test
  void digestNamedAlgorithmRefusesAKeyOfAnotherHash() throws Exception {
    StatefulKey key = StatefulKeys.generate("XMSS-SHA2_2_256");

    assertThatThrownBy(() -> Registry.getSignature("XMSS-SHA512").initSign(key))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> Registry.getSignature("XMSSMT").initSign(key))
        .isInstanceOf(InvalidKeyException.class);
  }
}
