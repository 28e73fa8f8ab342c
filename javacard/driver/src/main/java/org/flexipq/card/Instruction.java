package org.flexipq.card;

import javax.smartcardio.CardChannel;
import javax.smartcardio.CardException;
import javax.smartcardio.CommandAPDU;
import javax.smartcardio.ResponseAPDU;

/** The applet's commands, and what its refusals mean. */
enum Instruction {
  VERIFY(0x20),
  CHANGE_PIN(0x24),
  SIGN_EXT(0xa0),
  SIGN(0xa1),
  GET_SIG(0xa2),
  SIGN_ONLY_EXT(0xa3),
  SIGN_ONLY(0xa4),
  AUTH_ONLY(0xa5),
  STATUS(0xa6),
  INIT_PK(0xaa);

  static final int SUCCESS = 0x9000;

  private static final int CLA = 0x80;

  private final int code;

  Instruction(int code) {
    this.code = code;
  }

  /** Builds the command. For a proprietary CLA, the JDK does not add the logical channel itself. */
  CommandAPDU command(int channel, byte[] data, int responseSize) {
    return new CommandAPDU(CLA | channel, code, 0, 0, data, responseSize);
  }

  byte[] send(CardChannel channel, byte[] data, int responseSize) throws CardException {
    ResponseAPDU response =
        channel.transmit(command(channel.getChannelNumber(), data, responseSize));
    if (response.getSW() != SUCCESS) {
      throw new CardException(
          String.format(
              "the card refused %s with %04X: %s",
              this, response.getSW(), meaning(response.getSW())));
    }
    return response.getData();
  }

  private static String meaning(int status) {
    return switch (status) {
      case 0x6700 -> "a length is wrong";
      case 0x6982 -> "it needs the PIN first";
      case 0x6983 -> "the PIN is blocked for good";
      case 0x6985 -> "the command is out of order; connect again";
      case 0x6a84 -> "the key has no signatures left";
      case 0x6a88 -> "it has no key yet";
      case 0x6a89 -> "it has a key already";
      default ->
          status >> 4 == 0x63c
              ? "the PIN is wrong; tries left: " + (status & 0xf)
              : "the cause is unknown";
    };
  }
}
