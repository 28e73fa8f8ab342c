package org.flexipq.hashsig.xmss;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.HexFormat;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.core.merkle.Hypertree;
import org.flexipq.hashsig.StatefulKeys;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmssEncodingTest {
  @Test
  void standardPublicKeyIsWrittenAsRfc9802Says() throws Exception {
    XmssPublicKey key =
        new XmssPublicKey(
            XmssParameters.named("XMSS-SHA2_16_256"), Samples.bytes(32, 1), Samples.bytes(32, 2));
    byte[] header = HexFormat.of().parseHex("3053300a06082b06010505070622034500" + "00000002");

    assertThat(key.getEncoded()).isEqualTo(Bytes.concat(header, key.root(), key.seed()));
    assertThat(KeyFiles.decode(key.otherEncodings().get("bc-1.80"))).isEqualTo(key);
  }

  @ParameterizedTest
  @ValueSource(strings = {"XMSS-SHA2_2_256", "XMSSMT-SHA2_4/2_192-w4"})
  void privateKeyNoticesAnyChangedByte(String set) throws Exception {
    StatefulKey key = StatefulKeys.generate(set);
    byte[] encoding = key.getEncoded();
    int pkcs8Version = 6; // 0 and 1 mean the same.

    for (int position = 0; position < encoding.length; position++) {
      byte[] damaged = Samples.flipped(encoding, position);
      if (position != pkcs8Version) {
        assertThatThrownBy(() -> KeyFiles.decode(damaged))
            .as("byte %d", position)
            .isInstanceOf(InvalidKeySpecException.class);
      }
    }
  }

  @Test
  void secretsThatDoNotLeadToTheRootNeverSign() throws Exception {
    XmssSeeds seeds = Keys.seeds("XMSS-SHA2_3_256", XmssDerivation.SP_800_208);
    XmssPrivateKey good = (XmssPrivateKey) Keys.fromSeeds(seeds);
    good.adopt(0);
    XmssSeeds other =
        new XmssSeeds(
            good.publicKey().parameterSet(),
            XmssDerivation.SP_800_208,
            new byte[32],
            new byte[32],
            good.publicKey().seed());

    for (byte[] level : List.of(savedLevel(seeds), new byte[0])) {
      byte[] encoding =
          PrivateKeyEncoding.encode(other, good.range(), good.publicKey().root(), level);
      assertThatThrownBy(
              () -> StatefulKeys.sign((PrivateKey) KeyFiles.decode(encoding), StatefulKeys.MESSAGE))
          .hasMessageContaining("do not lead to its root");
    }
  }

  @Test
  void nodesThatDoNotLeadToTheRootAreRefused() throws Exception {
    XmssSeeds seeds = Keys.seeds("XMSS-SHA2_3_256", XmssDerivation.SP_800_208);
    XmssPrivateKey good = (XmssPrivateKey) Keys.fromSeeds(seeds);
    byte[] level = Samples.flipped(savedLevel(seeds), 40);
    byte[] encoding =
        PrivateKeyEncoding.encode(seeds, good.range(), good.publicKey().root(), level);

    assertThatThrownBy(() -> KeyFiles.decode(encoding))
        .hasMessageContaining("do not lead to its root");
  }

  @Test
  void pemIsReadAsPeopleSaveIt() throws Exception {
    StatefulKey key = StatefulKeys.generate("XMSS-SHA2_2_256");
    String pem = new String(KeyFiles.toPem(key), US_ASCII);

    for (String saved :
        List.of(
            pem.replace("\n", "\r\n"),
            pem.replace("\n", "\n\n  "),
            pem.strip(),
            "\ufeffRelease key, 2026\n\n" + pem + "Keep it safe.\n",
            "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n" + pem,
            pem.replace("BEGIN PRIVATE KEY", "Begin Private Key"))) {
      assertThat(KeyFiles.decode(saved.getBytes(UTF_8))).isEqualTo(key);
    }
    assertThatThrownBy(() -> KeyFiles.decode((pem + pem).getBytes(UTF_8)))
        .hasMessageContaining("holds 2 keys");
    assertThatThrownBy(() -> KeyFiles.decode(pem.substring(0, 200).getBytes(UTF_8)))
        .hasMessageContaining("cut short");
  }

  private static byte[] savedLevel(XmssSeeds seeds) {
    return Hypertree.generate(new XmssForest(seeds), Progress.NONE).savedLevel();
  }
}
