package org.flexipq.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.util.Collections;
import java.util.List;
import javax.smartcardio.CardException;
import javax.smartcardio.CommandAPDU;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Bytes;
import org.flexipq.testkit.FuzzTarget;

/** After any commands, the card has not crashed, and its next signature verifies. */
class ApduFuzzTest extends FuzzTarget {
  /** The status with which a card reports an exception that its applet did not catch. */
  private static final int UNKNOWN = 0x6f00;

  private static final int HEADER = 7;

  @Override
  protected List<Subject> subjects() throws Exception {
    SimulatedCard card = new SimulatedCard(4, 2, 2, 16);
    card.plant(2);
    byte[] memory = SimulatedCard.memory();
    card.connect();
    byte[] response = Instruction.STATUS.send(card.channel, new byte[0], 256);
    byte[] status = command(0xa6, 0, 256);
    byte[] fetch =
        Bytes.concat(Collections.nCopies(18, command(0xa2, 0, 256)).toArray(byte[][]::new));
    return List.of(
        new Subject(
            commands -> {
              SimulatedCard.restore(memory);
              card.connect();
              boolean allSucceeded = send(card, ByteBuffer.wrap(commands));
              assertSigns(card);
              return allSucceeded;
            },
            List.of(
                Bytes.concat(status, command(0xa0, 32, 8190)),
                Bytes.concat(command(0xa3, 32, 8190), command(0xa5, 0, 0), status),
                Bytes.concat(command(0xa4, 32, 256), fetch, command(0xa5, 0, 0)),
                Bytes.concat(command(0xa1, 32, 256), fetch))),
        new Subject(ApduFuzzTest::parses, List.of(response)));
  }

  /** Class, instruction, two parameters, the data's length, and two bytes for the response's. */
  private static byte[] command(int instruction, int dataSize, int responseSize) {
    return ByteBuffer.allocate(HEADER)
        .put(new byte[] {(byte) 0x80, (byte) instruction, 0, 0, (byte) dataSize})
        .putShort((short) responseSize)
        .array();
  }

  private static boolean send(SimulatedCard card, ByteBuffer in) throws CardException {
    boolean allSucceeded = true;
    for (int count = 0; count < 64 && in.remaining() >= HEADER; count++) {
      // The simulator keeps the classes below 0x80, and itself fails on 255 bytes in or 2^13 out.
      CommandAPDU command =
          new CommandAPDU(
              in.get() | 0x80,
              in.get(),
              in.get(),
              in.get(),
              new byte[Byte.toUnsignedInt(in.get()) % 255],
              in.getShort() & 0x1fff);
      if (!changesThePin(command)) {
        int status = card.channel.transmit(command).getSW();
        assertThat(status).as("%s", command).isNotEqualTo(UNKNOWN);
        allSucceeded &= status == Instruction.SUCCESS;
      }
    }
    return allSucceeded;
  }

  /** The PIN and its tries are the runtime's too, and would outlive the restored memory. */
  private static boolean changesThePin(CommandAPDU command) {
    return (command.getINS() == 0x20 || command.getINS() == 0x24)
        && command.getNc() >= 4
        && command.getNc() <= 32;
  }

  private static boolean parses(byte[] response) {
    try {
      Status.parse(response);
      return true;
    } catch (CardException refused) {
      return false;
    }
  }

  private static void assertSigns(SimulatedCard card) throws Exception {
    XmssCard driver = card.connect();
    if (driver.signaturesLeft() > 0) {
      KeyPair keys = driver.keyPair();
      Signature verifier = Registry.getSignature("XMSSMT");
      verifier.initVerify(keys.getPublic());
      assertThat(verifier.verify(new byte[32], SimulatedCard.sign("XMSSMT", keys, new byte[32])))
          .isTrue();
    }
  }
}
