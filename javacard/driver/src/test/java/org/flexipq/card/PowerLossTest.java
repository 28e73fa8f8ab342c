package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.concurrent.Callable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Cuts the power at each persistent write of a key's life. After each cut the card recovers and
 * signs, and its memory is then that of a card which was never cut. So the rest of its life is that
 * card's.
 */
class PowerLossTest {
  private SimulatedCard simulated;
  private String algorithm;

  @ParameterizedTest
  @CsvSource({"4, 2, 0, 0, 16", "3, 1, 0, 0, 8", "3, 1, 2, 0, 8", "9, 3, 1, 254, 257"})
  void noIndexRepeatsAndNoSignatureIsSpoilt(int height, int layers, int k, int first, int end)
      throws Exception {
    simulated = new SimulatedCard(height, layers, k, 4);
    algorithm = layers == 1 ? "XMSS" : "XMSSMT";
    if (first == 0) {
      cutEverywhere(
          () -> simulated.connect().generateKeyPair(), () -> simulated.connect().generateKeyPair());
    } else {
      simulated.plant(first);
    }
    for (int index = first; index < end; index++) {
      long left = (1 << height) - index;
      cutEverywhere(this::sign, () -> recover(left));
      assertThat(simulated.connect().signaturesLeft()).isEqualTo(left - 1);
    }
  }

  /**
   * A cut at the first write has spent nothing and shown nothing. After any other, the index is
   * gone.
   */
  private Object recover(long left) throws Exception {
    XmssCard card = simulated.connect();
    boolean wasFirstWrite = Eeprom.cutAt == 0;
    assertThat(card.signaturesLeft()).isEqualTo(wasFirstWrite ? left : left - 1);
    if (wasFirstWrite) {
      assertThat(Eeprom.hashes).isZero();
      return sign();
    }
    card.prepare();
    return card;
  }

  /** The engine verifies the signature. */
  private Object sign() throws Exception {
    return SimulatedCard.sign(
        algorithm, simulated.connect(XmssCard.Option.EXTENDED_APDUS).keyPair(), new byte[32]);
  }

  private static void cutEverywhere(Callable<?> step, Callable<?> recovery) throws Exception {
    byte[] before = SimulatedCard.memory();
    Eeprom.cutAt = -1;
    Eeprom.writes = 0;
    step.call();
    byte[] after = SimulatedCard.memory();
    for (long cut = 0, writes = Eeprom.writes; cut < writes; cut++) {
      SimulatedCard.restore(before);
      Eeprom.writes = 0;
      Eeprom.hashes = 0;
      Eeprom.cutAt = cut;
      assertThatThrownBy(step::call).hasMessageContaining("6F00");
      recovery.call();

      assertThat(Arrays.equals(SimulatedCard.memory(), after))
          .as("after a cut at write %d", cut)
          .isTrue();
    }
  }
}
