package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flexipq.card.Instruction.AUTH_ONLY;
import static org.flexipq.card.Instruction.GET_SIG;
import static org.flexipq.card.Instruction.INIT_PK;
import static org.flexipq.card.Instruction.SIGN;
import static org.flexipq.card.Instruction.SIGN_EXT;
import static org.flexipq.card.Instruction.SIGN_ONLY;
import static org.flexipq.card.Instruction.SIGN_ONLY_EXT;

import java.util.List;
import javax.smartcardio.CardException;
import javax.smartcardio.CommandAPDU;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each refusal has its status word, and writes nothing. */
class RefusalsTest {
  private final SimulatedCard simulated = new SimulatedCard(4, 2, 2, 4);

  RefusalsTest() throws Exception {}

  @Test
  void nothingWorksWithoutThePinAndFiveWrongOnesBlockIt() throws Exception {
    simulated.connect().generateKeyPair();
    XmssCard.connect(simulated.channel);

    for (Instruction guarded :
        List.of(
            INIT_PK,
            SIGN,
            SIGN_EXT,
            SIGN_ONLY,
            SIGN_ONLY_EXT,
            GET_SIG,
            AUTH_ONLY,
            Instruction.CHANGE_PIN)) {
      refused(guarded, 32, 256, 0x6982);
    }
    refused(Instruction.VERIFY, 3, 0, 0x6700);
    for (int left = 4; left >= 0; left--) {
      refused(Instruction.VERIFY, 4, 0, 0x63c0 | left);
    }
    assertThatThrownBy(simulated::connect).hasMessageContaining("6983");
  }

  @Test
  void changedPinReplacesTheOld() throws Exception {
    XmssCard card = simulated.connect();
    card.changePin("größer".toCharArray());

    assertThatThrownBy(simulated::connect).hasMessageContaining("tries left: 4");
    card.verifyPin("größer".toCharArray());
    assertThat(card.generateKeyPair()).isNotNull();
  }

  @Test
  void commandsHaveTheirOrderAndTheirLengths() throws Exception {
    XmssCard card = simulated.connect();
    refused(SIGN, 32, 256, 0x6a88);
    refused(INIT_PK, 0, 63, 0x6700);
    card.generateKeyPair();
    refused(INIT_PK, 0, 256, 0x6a89);
    refused(GET_SIG, 0, 256, 0x6985);
    refused(AUTH_ONLY, 0, 0, 0x6985);
    for (int length : new int[] {0, 31, 33, 300}) {
      refused(SIGN, length, 256, 0x6700);
    }
    refused(SIGN_EXT, 32, 256, 0x6700);
    refused(SIGN_ONLY_EXT, 32, 8000, 0x6700);
    refused(new CommandAPDU(0x80, 0xa7, 0, 0), 0x6d00);
    refused(new CommandAPDU(0x90, 0xa6, 0, 0), 0x6e00);
    refused(new CommandAPDU(0x80, 0xa6, 0, 1), 0x6a86);

    SIGN_ONLY.send(simulated.channel, new byte[32], 256);
    refused(GET_SIG, 0, 254, 0x6700);
    refused(SIGN, 32, 256, 0x6985);
    refused(AUTH_ONLY, 0, 0, 0x6985);
    card = simulated.connect();
    refused(GET_SIG, 0, 256, 0x6985);
    refused(SIGN, 32, 256, 0x6985);

    assertThat(SimulatedCard.sign("XMSSMT", card.keyPair(), new byte[32])).startsWith(1);
  }

  @ParameterizedTest
  @CsvSource({
    "20, 0, 0, 16",
    "20, 3, 0, 16",
    "22, 2, 0, 16",
    "20, 4, 6, 16",
    "20, 4, 5, 8",
    "60, 12, 5, 4"
  })
  void impossibleShapeIsNotInstalled(int height, int layers, int k, int w) {
    assertThatThrownBy(() -> new SimulatedCard(height, layers, k, w))
        .isInstanceOf(javacard.framework.CardRuntimeException.class);
  }

  private void refused(Instruction instruction, int dataSize, int responseSize, int status)
      throws CardException {
    refused(instruction.command(0, new byte[dataSize], responseSize), status);
  }

  private void refused(CommandAPDU command, int status) throws CardException {
    long writes = Eeprom.writes;

    assertThat(simulated.channel.transmit(command).getSW()).as("%s", command).isEqualTo(status);
    assertThat(Eeprom.writes).isEqualTo(writes);
  }
}
