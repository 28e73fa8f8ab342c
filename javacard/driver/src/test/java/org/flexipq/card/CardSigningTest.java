package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.Provider;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Registry;
import org.flexipq.card.XmssCard.Option;
import org.flexipq.jca.FlexiPQProvider;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardSigningTest {
  private static final byte[] MESSAGE = Samples.bytes(32, 1);

  @Test
  void defaultKeySignsPastIndex32768ForTheJcaAndForBouncyCastle() throws Exception {
    SimulatedCard simulated = new SimulatedCard();
    simulated.plant(32_766);
    KeyPair keys = simulated.connect().keyPair();
    Provider peer = new BouncyCastlePQCProvider();
    var theirs = java.security.Signature.getInstance("SHA256withXMSSMT", peer);
    theirs.initVerify(
        java.security.KeyFactory.getInstance("XMSSMT", peer)
            .generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded())));
    var ours = java.security.Signature.getInstance("SHA256withXMSSMT", new FlexiPQProvider());
    ours.initSign(keys.getPrivate());

    assertThat(((FlexiKey) keys.getPublic()).parameterSet().name())
        .isEqualTo("XMSSMT-SHA2_20/4_256");
    for (int index = 32_766; index < 32_770; index++) {
      byte[] message = Samples.bytes(100_000, index);
      ours.update(message);
      theirs.update(message);
      byte[] signature = ours.sign();

      assertThat(ByteBuffer.wrap(signature).getInt() >> 8).isEqualTo(index);
      assertThat(theirs.verify(signature)).isTrue();
    }
  }

  @Test
  void thesisShapesMatchTheReference() throws Exception {
    List<Vector> vectors =
        Vector.read("xmss/sign-classic.txt").stream()
            .filter(vector -> vector.integer("w") == 4)
            .toList();
    assertThat(vectors).hasSize(19);
    for (Vector vector : vectors) {
      int treeHeight = vector.integer("h") / vector.integer("d");
      SimulatedCard simulated =
          new SimulatedCard(
              vector.integer("h"),
              vector.integer("d"),
              treeHeight - vector.integer("index") % 2,
              4);
      simulated.plant(
          vector.bytes("sk_seed"),
          vector.bytes("sk_prf"),
          vector.bytes("pub_seed"),
          vector.number("index"));
      KeyPair keys = simulated.connect(Option.TWO_STEPS).keyPair();
      byte[] signature =
          SimulatedCard.sign(keys.getPublic().getAlgorithm(), keys, vector.bytes("message"));

      assertThat(Registry.getMessageDigest("SHA-256").digest(signature))
          .as("%s", vector)
          .isEqualTo(vector.bytes("signature_sha256"));
    }
  }

  /** The engine verifies each signature before it returns it. */
  @ParameterizedTest
  @CsvSource({"3, 3, 0", "3, 3, 1", "6, 2, 0", "6, 2, 2", "6, 3, 2", "5, 1, 1"})
  void keySignsToItsEndInEveryWay(int height, int layers, int k) throws Exception {
    SimulatedCard simulated = new SimulatedCard(height, layers, k, 4);
    String algorithm = simulated.connect().generateKeyPair().getPublic().getAlgorithm();
    Option[][] ways = {{}, {Option.EXTENDED_APDUS}, {Option.TWO_STEPS}, Option.values(), {}};
    for (int left = 1 << height; left > 0; left--) {
      XmssCard card = simulated.connect(ways[left % ways.length]);

      assertThat(card.signaturesLeft()).isEqualTo(left);
      assertThat(SimulatedCard.sign(algorithm, card.keyPair(), MESSAGE)).isNotEmpty();
    }
    byte[] memory = SimulatedCard.memory();
    assertThatThrownBy(() -> SimulatedCard.sign(algorithm, simulated.connect().keyPair(), MESSAGE))
        .hasMessageContaining("6A84: the key has no signatures left");
    assertThat(SimulatedCard.memory()).isEqualTo(memory);
  }

  @Test
  void engineReleasesNoFaultySignatureAndSpendsNothingOnAWrongLength() throws Exception {
    XmssCard card = new SimulatedCard(4, 2, 2, 4).connect();
    KeyPair keys = card.generateKeyPair();

    assertThatThrownBy(() -> SimulatedCard.sign("XMSSMT", keys, new byte[33]))
        .hasMessageContaining("SHA256withXMSSMT");
    assertThatThrownBy(() -> SimulatedCard.sign("XMSS", keys, MESSAGE))
        .isInstanceOf(InvalidKeyException.class);
    assertThat(card.signaturesLeft()).isEqualTo(16);
    Eeprom.WEAR.keySet().stream()
        .filter(array -> array.length == 133 * 32)
        .forEach(chains -> chains[0]++);
    assertThatThrownBy(() -> SimulatedCard.sign("XMSSMT", keys, MESSAGE))
        .hasMessageContaining("does not verify");
  }
}
