package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.bouncycastle.pqc.jcajce.interfaces.XMSSMTPrivateKey;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.IndexRange;
import org.flexipq.api.state.KeyExhaustedException;
import org.flexipq.api.state.NoCounterException;
import org.flexipq.api.state.StateStore;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.hashsig.StatefulKeys;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bouncy Castle's private keys. */
class MigrationTest {
  private Counters counters;

  @BeforeEach
  void makeStore(@TempDir Path directory) {
    counters = Counters.in(StateStore.inDirectory(directory)).withWarningAt(0);
  }

  @Test
  void keysOfEveryVersionGoOnAtTheirIndex() throws Exception {
    for (Vector vector : Vector.read("xmss/bc-keys.txt")) {
      StatefulKey key = load(vector.bytes("private_key"));
      assertThat(key.publicKey())
          .as("%s", vector)
          .isEqualTo(KeyFiles.decode(vector.bytes("public_key")));
      assertThat(key.range())
          .isEqualTo(
              new IndexRange(
                  vector.number("index"), vector.number("index") + vector.number("remaining")));
      if (vector.number("remaining") == 0) {
        assertThatThrownBy(() -> key.adopt(key.range().first()))
            .isInstanceOf(KeyExhaustedException.class);
        assertThatThrownBy(() -> StatefulKeys.sign(key, StatefulKeys.MESSAGE))
            .isInstanceOf(KeyExhaustedException.class);
        continue;
      }
      key.adopt(key.range().first());

      assertThat(StatefulKeys.sign(key, vector.bytes("message")))
          .isEqualTo(vector.bytes("signature"));
      if (vector.has("signature2_sha256")) {
        assertThat(
                StatefulKeys.sha256(
                    StatefulKeys.sign(load(key.getEncoded()), vector.bytes("message2"))))
            .isEqualTo(vector.bytes("signature2_sha256"));
      }
    }
  }

  @Test
  void nonconformingKeysAreRefusedWithTheReason() throws Exception {
    for (Vector vector : Vector.read("xmss/bc-1.87-n24-nonconforming.txt")) {
      assertThatThrownBy(() -> load(vector.bytes("private_key")))
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessageContaining("do not follow SP 800-208");
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 1", "6, 3", "20, 4"})
  void nextSignatureIsTheOneThatThePeerWouldMake(int height, int layers) throws Exception {
    PrivateKey peer = BouncyCastleTest.peerKeys(height, layers, "SHA256").getPrivate();
    BouncyCastleTest.peerSigns(peer.getAlgorithm(), peer);
    StatefulKey key = load(peer.getEncoded());

    assertThatThrownBy(() -> StatefulKeys.sign(key, StatefulKeys.MESSAGE))
        .isInstanceOf(NoCounterException.class)
        .hasMessageContaining("If it has never signed through FlexiPQ");
    key.adopt(1);

    for (int i = 0; i < 5; i++) {
      assertThat(StatefulKeys.sign(key, StatefulKeys.MESSAGE))
          .isEqualTo(BouncyCastleTest.peerSigns(peer.getAlgorithm(), peer));
    }
    assertThat(load(key.getEncoded())).isEqualTo(key).matches(converted -> !converted.isForeign());
  }

  @ParameterizedTest
  @CsvSource({"6, 3, 0", "6, 3, 1", "20, 4, 0", "20, 4, 1"})
  void twoShardsShareAStoreInEitherOrder(int height, int layers, int first) throws Exception {
    var whole = (XMSSMTPrivateKey) BouncyCastleTest.peerKeys(height, layers, "SHA256").getPrivate();
    List<StatefulKey> shards =
        List.of(
            load(whole.extractKeyShard(3).getEncoded()),
            load(whole.extractKeyShard(3).getEncoded()));

    for (int shard : new int[] {first, 1 - first}) {
      shards.get(shard).adopt(3L * shard);
      assertThat(nextIndex(shards.get(shard))).isEqualTo(3L * shard);
    }

    assertThat(
            List.of(
                nextIndex(shards.get(0)),
                nextIndex(shards.get(1)),
                nextIndex(shards.get(0)),
                nextIndex(shards.get(1))))
        .containsExactly(1L, 4L, 2L, 5L);
    assertThatThrownBy(() -> nextIndex(shards.get(0))).isInstanceOf(KeyExhaustedException.class);
  }

  @Test
  void propertyAdoptsAtTheFirstSignatureInADurableStoreAlone() throws Exception {
    PrivateKey peer = BouncyCastleTest.peerKeys(4, 1, "SHA256").getPrivate();
    BouncyCastleTest.peerSigns("XMSS", peer);
    StatefulKey older = load(peer.getEncoded());

    try (SystemProperty adopt = new SystemProperty("flexipq.adopt", "foreign")) {
      assertThatThrownBy(() -> StatefulKeys.sign(peer, StatefulKeys.MESSAGE))
          .isInstanceOf(NoCounterException.class);
      assertThatThrownBy(() -> nextIndex(load(older.getEncoded())))
          .isInstanceOf(NoCounterException.class);
      assertThat(List.of(nextIndex(older), nextIndex(load(peer.getEncoded()))))
          .containsExactly(1L, 2L);
    }

    for (int i = 0; i < 6; i++) {
      BouncyCastleTest.peerSigns("XMSS", peer);
    }
    assertThat(List.of(nextIndex(load(peer.getEncoded())), nextIndex(older)))
        .containsExactly(7L, 8L);
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "20, 4"})
  void damagedKeyIsRefusedOrIsStillTheSameKey(int height, int layers) throws Exception {
    byte[] good = BouncyCastleTest.peerKeys(height, layers, "SHA256").getPrivate().getEncoded();
    PublicKey expected = load(good).publicKey();

    for (int position = 0; position < 300; position++) {
      byte[] damaged = Samples.flipped(good, position);
      assertThat(
              catchThrowable(
                  () ->
                      assertThat(load(damaged).fingerprint())
                          .isEqualTo(((FlexiKey) expected).fingerprint())))
          .satisfiesAnyOf(
              e -> assertThat(e).isNull(),
              e -> assertThat(e).isInstanceOf(InvalidKeySpecException.class));
    }
  }

  @Test
  void tallKeyWithAWrongRootGetsNoCounter() throws Exception {
    StatefulKey junk = load(junkKey(11));

    assertThatThrownBy(() -> junk.adopt(0)).hasMessageContaining("do not lead to its root");
    assertThatThrownBy(() -> load(junk.getEncoded()).adopt(0))
        .as("in our own format")
        .hasMessageContaining("do not lead to its root");
    try (SystemProperty adopt = new SystemProperty("flexipq.adopt", "foreign")) {
      assertThatThrownBy(() -> nextIndex(junk)).hasMessageContaining("do not lead to its root");
    }

    assertThat(counters.store().read(junk.fingerprint())).isEmpty();
  }

  @Test
  void checkOfATallKeyReportsItsProgressAndEndsAtAnInterrupt() throws Exception {
    StatefulKey junk = load(junkKey(24));
    List<Long> totals = new ArrayList<>();
    Progress interrupting =
        (done, total) -> {
          totals.add(total);
          Thread.currentThread().interrupt();
        };

    assertThatThrownBy(() -> junk.adopt(1 << 24, interrupting)).hasMessageContaining("outside");
    assertThatThrownBy(() -> junk.adopt(0, interrupting)).isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(totals).containsExactly(1L << 24);
    assertThat(counters.store().read(junk.fingerprint())).isEmpty();
  }

  /**
   * Returns a key in Bouncy Castle's form, whose seeds and root have nothing to do with each other.
   */
  private static byte[] junkKey(int height) {
    Der sha256 = Der.sequenceOf(Der.oidOf("2.16.840.1.101.3.4.2.1"));
    Der junk = Der.octetsOf(Samples.bytes(32, height));
    return KeyInfo.encodePrivate(
        "1.3.6.1.4.1.22554.2.2",
        Der.sequenceOf(Der.integerOf(0), Der.integerOf(height), sha256),
        Der.sequenceOf(Der.integerOf(0), Der.sequenceOf(Der.integerOf(0), junk, junk, junk, junk)));
  }

  private StatefulKey load(byte[] encoding) throws InvalidKeySpecException {
    return ((StatefulKey) KeyFiles.decode(encoding)).using(counters);
  }

  private static long nextIndex(StatefulKey key) throws GeneralSecurityException {
    return Keys.indexOf(key, StatefulKeys.sign(key, StatefulKeys.MESSAGE));
  }
}
