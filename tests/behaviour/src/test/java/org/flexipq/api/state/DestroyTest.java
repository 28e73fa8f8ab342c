package org.flexipq.api.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SignatureException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.flexipq.api.KeyFiles;
import org.flexipq.api.Progress;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.testkit.Samples;
import org.flexipq.testkit.SystemProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A key that is destroyed while it is in use gives a valid result or says that it has been
 * destroyed. Its copies, which share its trees, go on making valid signatures.
 */
@ParameterizedClass
@EnumSource(StatefulScheme.class)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DestroyTest {
  private static final String DESTROYED = "the key has been destroyed";
  private static final byte[] MESSAGE = Samples.bytes(20, 1);

  private final StateStore memory = StateStore.inMemory();
  private volatile Runnable beforeWrite = () -> {};
  private final Counters counters =
      StatefulScheme.fresh(
          new StateStore() {
            @Override
            public Optional<byte[]> read(String fingerprint) throws IOException {
              return memory.read(fingerprint);
            }

            @Override
            public boolean compareAndSet(String fingerprint, byte[] expected, byte[] updated)
                throws IOException {
              beforeWrite.run();
              return memory.compareAndSet(fingerprint, expected, updated);
            }
          });
  private final StatefulScheme scheme;
  private final StatefulKey survivor;

  DestroyTest(StatefulScheme scheme) throws GeneralSecurityException {
    this.scheme = scheme;
    survivor = scheme.large(counters);
  }

  @Test
  void destroyFromAnotherThreadGivesOnlyValidSignatures() throws Exception {
    for (int round = 0; round < 40; round++) {
      // Each round starts just before the end of a bottom tree, so the signers build two trees.
      StatefulKey copy = survivor.using(StatefulScheme.fresh(StateStore.inMemory()));
      copy.adopt(512 * round + 253);
      StatefulKey key = copy.using(copy.counters());
      Semaphore signed = new Semaphore(0);
      List<FutureTask<List<byte[]>>> signers = new ArrayList<>();
      for (Signature signer : List.of(signer(key), signer(key))) {
        signers.add(new FutureTask<>(() -> signUntilRefused(signer, signed)));
      }
      signers.forEach(task -> new Thread(task).start());
      signed.acquire(round % 8);

      key.destroy();

      for (FutureTask<List<byte[]>> task : signers) {
        for (byte[] signature : task.get()) {
          assertValid(signature);
        }
      }
      assertValid(signer(copy).sign(MESSAGE));
    }
  }

  /** The key is destroyed at its first report of progress, then at its second, and so on. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void destroyWhileATreeIsBuiltLeavesNoWrongNode(boolean logarithmic) throws Exception {
    survivor.adopt(1000);
    int refusals = 0;
    for (int report = 0; ; report += 1 + report / 4) {
      StatefulKey cold = withoutTrees();
      StatefulKey copy = logarithmic ? cold.withLogarithmicTraversal(2) : cold;
      StatefulKey key = copy.using(counters);
      AtomicInteger reportsLeft = new AtomicInteger(report);
      Progress destroying =
          (done, total) -> {
            if (reportsLeft.getAndDecrement() == 0) {
              key.destroy();
            }
          };

      Throwable thrown = catchThrowable(() -> key.prepare(destroying));

      assertValid(signer(copy).sign(MESSAGE));
      if (!key.isDestroyed()) {
        assertThat(thrown).isNull();
        break;
      }
      assertThat(thrown).isInstanceOf(SignatureException.class).hasMessage(DESTROYED);
      refusals++;
    }
    // A cold LMS key builds one branch of 32 leaves, and reports just three times.
    assertThat(refusals).isGreaterThan(scheme == StatefulScheme.LMS ? 2 : 3);
  }

  @Test
  void destroyWhileTheIndexIsReservedRefusesTheSignature() throws Exception {
    StatefulKey key = survivor.using(counters);
    Signature signer = signer(key);
    beforeWrite = key::destroy;

    assertThatThrownBy(() -> signer.sign(MESSAGE))
        .isInstanceOf(SignatureException.class)
        .hasMessage(DESTROYED);
    assertThat(StatefulScheme.sign(survivor)).isEqualTo(1);
  }

  @Test
  void destroyInTheMiddleOfALongMessageRefusesTheSignature() throws Exception {
    Signature signer = signer(survivor);
    signer.update(new byte[100_000]);

    survivor.destroy();

    assertThatThrownBy(signer::sign).isInstanceOf(SignatureException.class).hasMessage(DESTROYED);
  }

  @Test
  void destroyAfterInitSpendsNoIndex() throws Exception {
    Signature signer = signer(survivor);

    survivor.destroy();

    assertThatThrownBy(() -> signer.sign(MESSAGE)).hasMessage(DESTROYED);
    assertThat(survivor.nextIndex()).isZero();
  }

  @Test
  void destroyDuringASplitDoesNotLoseTheSpare() throws Exception {
    beforeWrite = survivor::destroy;

    StatefulKey spare =
        survivor.split(5).spare().using(StatefulScheme.fresh(StateStore.inMemory()));

    assertThat(survivor.isDestroyed()).isTrue();
    spare.adopt(spare.range().first());
    assertValid(signer(spare).sign(MESSAGE));
  }

  private static List<byte[]> signUntilRefused(Signature signer, Semaphore signed) {
    List<byte[]> signatures = new ArrayList<>();
    try {
      while (true) {
        signatures.add(signer.sign(MESSAGE));
        signed.release();
      }
    } catch (SignatureException e) {
      assertThat(e).hasMessage(DESTROYED);
      return signatures;
    }
  }

  private static Signature signer(StatefulKey key) throws GeneralSecurityException {
    Signature signer = Registry.getSignature(key.getAlgorithm());
    signer.initSign(key);
    return signer;
  }

  /** Decodes the key as a new process would. */
  private StatefulKey withoutTrees() throws Exception {
    try (SystemProperty unused = new SystemProperty("flexipq.treeCache", 0)) {
      return ((StatefulKey) KeyFiles.decode(survivor.getEncoded())).using(counters);
    }
  }

  private void assertValid(byte[] signature) throws GeneralSecurityException {
    Signature verifier = Registry.getSignature(survivor.getAlgorithm());
    verifier.initVerify(survivor.publicKey());
    assertThat(verifier.verify(MESSAGE, signature)).isTrue();
  }
}
