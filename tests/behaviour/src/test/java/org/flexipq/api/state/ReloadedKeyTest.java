package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flexipq.api.state.StatefulScheme.fresh;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A server may decode its key for each request, and destroy it afterwards. */
class ReloadedKeyTest {
  private final Counters counters = fresh(StateStore.inMemory());

  @ParameterizedTest
  @EnumSource
  void keyThatIsLoadedAgainComputesNoLeafForAPath(StatefulScheme scheme) throws Exception {
    byte[] encoding = scheme.small(counters).getEncoded();
    for (int i = 0; i < 40; i++) {
      StatefulScheme.sign(load(encoding));
    }
    reportsOfPreparing(encoding);

    assertThat(reportsOfPreparing(encoding)).isZero();
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 0)) {
      assertThat(reportsOfPreparing(encoding)).isPositive();
    }
  }

  @ParameterizedTest
  @EnumSource
  void keyThatIsDestroyedAfterEachSignatureUsesEachIndexOnce(StatefulScheme scheme)
      throws Exception {
    byte[] encoding = scheme.small(counters).getEncoded();
    byte[] message = Samples.bytes(9, 1);
    List<Long> indices = new ArrayList<>();

    for (int i = 0; i < 64; i++) {
      StatefulKey key = load(encoding);
      Signature engine = Registry.getSignature(key.getAlgorithm());
      engine.initSign(key);
      byte[] signature = engine.sign(message);
      key.destroy();
      engine.initVerify(key.publicKey());
      assertThat(engine.verify(message, signature)).isTrue();
      indices.add(StatefulScheme.indexOf(key, signature));
    }

    assertThat(indices).isEqualTo(StatefulScheme.range(0, 64));
  }

  private int reportsOfPreparing(byte[] encoding) throws Exception {
    AtomicInteger reports = new AtomicInteger();
    load(encoding).prepare((done, total) -> reports.incrementAndGet());
    return reports.get();
  }

  private StatefulKey load(byte[] encoding) throws Exception {
    return ((StatefulKey) KeyFiles.decode(encoding)).using(counters);
  }
}
