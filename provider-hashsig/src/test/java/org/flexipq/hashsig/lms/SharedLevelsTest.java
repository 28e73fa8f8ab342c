package org.flexipq.hashsig.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.hashsig.StatefulKeys.MESSAGE;
import static org.flexipq.hashsig.StatefulKeys.at;
import static org.flexipq.hashsig.StatefulKeys.sign;
import static org.flexipq.hashsig.lms.LmsKeys.seeded;

import java.util.List;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;

class SharedLevelsTest {
  /** The seeds and the top level are the same, and so are the sizes of the lower trees. */
  @Test
  void keysWithOneFingerprintKeepTheirOwnLowerTrees() throws Exception {
    List<StatefulKey> twins =
        List.of(seeded("HSS-SHA256_M24-H5W4-H5W2"), seeded("HSS-SHA256_M24-H5W4-H5W4"));
    assertThat(twins.get(0).publicKey().fingerprint())
        .isEqualTo(twins.get(1).publicKey().fingerprint());

    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 16)) {
      for (long index : new long[] {0, 1, 31, 32, 33}) {
        for (StatefulKey twin : twins) {
          StatefulKey loaded = (StatefulKey) KeyFiles.decode(twin.getEncoded());

          assertThat(sign(at(loaded, index), MESSAGE)).isEqualTo(sign(at(twin, index), MESSAGE));
        }
      }
    }
  }
}
