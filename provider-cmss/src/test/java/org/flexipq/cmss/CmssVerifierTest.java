package org.flexipq.cmss;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.KeyPair;
import java.security.spec.NamedParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.Samples;
import org.junit.jupiter.api.Test;

class CmssVerifierTest {
  @Test
  void noBitOfEitherIndexIsFreeAndNothingMayFollow() throws Exception {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("CMSS");
    generator.initialize(new NamedParameterSpec("CMSS-SHA256-w2-2x2"));
    KeyPair keys = generator.genKeyPair();
    Signature engine = Registry.getSignature("CMSS");
    engine.initSign(keys.getPrivate());
    byte[] signature = engine.sign();
    engine.initVerify(keys.getPublic());

    assertThat(engine.verify(signature)).isTrue();
    assertThat(engine.verify(Samples.resized(signature, 1))).isFalse();
    for (int half : new int[] {0, signature.length / 2}) {
      for (int bit = 0; bit < Integer.SIZE; bit++) {
        byte[] changed = signature.clone();
        changed[half + bit / 8] ^= (byte) (1 << bit % 8);

        assertThat(engine.verify(changed)).as("bit %d at %d", bit, half).isFalse();
      }
    }
  }
}
