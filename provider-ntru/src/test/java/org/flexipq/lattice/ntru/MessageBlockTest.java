package org.flexipq.lattice.ntru;

import static org.assertj.core.api.Assertions.assertThat;

import org.flexipq.api.Registry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageBlockTest {
  /** Decryption refuses digits that do not come back. */
  @ParameterizedTest
  @ValueSource(strings = {"ees401ep1", "BC-EES1087EP2", "BIN-ees251ep6"})
  void paddingThatIsNotZeroDoesNotComeBack(String name) throws Exception {
    NtruParameters set = (NtruParameters) Registry.getAlgParamSpec(name);
    byte[] b = new byte[set.bLen];
    int[] sound = MessageBlock.of(set, b, new byte[0]).toDigits();
    assertThat(MessageBlock.fromDigits(set, sound).toDigits()).isEqualTo(sound);

    for (int i = 8 * (set.bLen + 1); i < sound.length; i++) {
      int[] digits = sound.clone();
      digits[i] = 1;

      assertThat(MessageBlock.fromDigits(set, digits).toDigits()).isEqualTo(sound);
    }
  }
}
