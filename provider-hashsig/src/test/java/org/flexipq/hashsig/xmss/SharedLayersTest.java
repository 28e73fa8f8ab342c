package org.flexipq.hashsig.xmss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.sign;

import java.security.SignatureException;
import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;

class SharedLayersTest {
  private static final String SET = "XMSSMT-SHA2_6/2_192";

  /** Each twin claims the root of the key, so only its own trees show that it is damaged. */
  @Test
  void keyWithTheFingerprintOfAnotherNeverGetsItsTrees() throws Exception {
    XmssSeeds seeds = Keys.seeds(SET, XmssDerivation.SP_800_208);
    StatefulKey key = Keys.fromSeeds(seeds);
    XmssSeeds otherSeed =
        new XmssSeeds(
            seeds.parameters(),
            seeds.derivation(),
            Samples.flipped(seeds.secretSeed(), 0),
            seeds.secretPrf(),
            seeds.publicSeed());

    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 16)) {
      assertThat(sign(at(loaded(seeds, key), 0), MESSAGE)).isEqualTo(sign(at(key, 0), MESSAGE));

      for (XmssSeeds twin : List.of(otherSeed, Keys.seeds(SET, XmssDerivation.CLASSIC))) {
        assertThatThrownBy(() -> sign(at(loaded(twin, key), 0), MESSAGE))
            .isInstanceOf(SignatureException.class)
            .hasMessageContaining("do not lead to its root");
      }
    }
  }

  /** An import compares the root that it computes, even if an earlier load has computed that. */
  @Test
  void importWithAnotherKeysRootIsRefusedAtEachLoad() throws Exception {
    StatefulKey key = Keys.fromSeeds(Keys.seeds(SET, XmssDerivation.CLASSIC));
    byte[] root = ((XmssPublicKey) key.publicKey()).root();

    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 16)) {
      for (int load = 0; load < 2; load++) {
        XmssSeeds twin = Keys.seeds(SET, XmssDerivation.SP_800_208);
        loaded(twin, key);

        assertThat(ImportedKeys.key(Keys.seeds(SET, XmssDerivation.CLASSIC), root, key.range()))
            .isPresent();
        assertThat(ImportedKeys.key(twin, root, key.range())).isEmpty();
      }
    }
  }

  /** Decodes a key that has these seeds and the other key's root, and no saved nodes. */
  private static StatefulKey loaded(XmssSeeds seeds, StatefulKey other) throws Exception {
    byte[] root = ((XmssPublicKey) other.publicKey()).root();
    StatefulKey key =
        (StatefulKey)
            KeyFiles.decode(PrivateKeyEncoding.encode(seeds, other.range(), root, new byte[0]));
    assertThat(key.publicKey().fingerprint()).isEqualTo(other.publicKey().fingerprint());
    return key;
  }
}
