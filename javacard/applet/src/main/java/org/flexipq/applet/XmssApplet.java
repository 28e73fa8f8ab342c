package org.flexipq.applet;

import static org.flexipq.applet.Shape.N;

import javacard.framework.APDU;
import javacard.framework.Applet;
import javacard.framework.ISO7816;
import javacard.framework.ISOException;
import javacard.framework.JCSystem;
import javacard.framework.OwnerPIN;
import javacard.framework.Util;
import javacardx.apdu.ExtendedLength;

/** The applet's commands. Each command makes all its checks before it changes anything. */
public final class XmssApplet extends Applet implements ExtendedLength {
  private static final byte CLA = (byte) 0x80;
  private static final byte VERIFY = 0x20;
  private static final byte CHANGE_PIN = 0x24;
  private static final byte SIGN_EXT = (byte) 0xa0;
  private static final byte SIGN = (byte) 0xa1;
  private static final byte GET_SIG = (byte) 0xa2;
  private static final byte SIGN_ONLY_EXT = (byte) 0xa3;
  private static final byte SIGN_ONLY = (byte) 0xa4;
  private static final byte AUTH_ONLY = (byte) 0xa5;
  private static final byte STATUS = (byte) 0xa6;
  private static final byte INIT_PK = (byte) 0xaa;

  private static final short SW_WRONG_PIN = 0x63c0;
  private static final short SW_BLOCKED = 0x6983;
  private static final short SW_EXHAUSTED = 0x6a84;
  private static final short SW_NO_KEY = 0x6a88;
  private static final short SW_KEY_EXISTS = 0x6a89;

  private static final byte TRIES = 5;
  private static final byte SHORTEST_PIN = 4;
  private static final byte LONGEST_PIN = 32;
  private static final short PIECE = 255;
  private static final short STATUS_SIZE = 5 + Index.SIZE;

  /**
   * Indices into {@link #session}: how many bytes of the signature are left to send, and whether to
   * prepare the next signature after the last of them.
   */
  private static final short LEFT = 0;

  private static final short PREPARES = 1;

  private final Shape shape;
  private final SigningKey key;
  private final OwnerPIN pin = new OwnerPIN(TRIES, LONGEST_PIN);
  private final short[] session =
      JCSystem.makeTransientShortArray((short) 2, JCSystem.CLEAR_ON_DESELECT);

  private XmssApplet(byte[] data, short offset, byte length) {
    Shape.require(length > 0);
    byte pinLength = data[offset];
    short rest = (short) (length - 1 - pinLength);
    Shape.require(
        pinLength >= SHORTEST_PIN && pinLength <= LONGEST_PIN && (rest == 0 || rest == 4));
    pin.update(data, (short) (offset + 1), pinLength);
    short at = (short) (offset + 1 + pinLength);
    shape =
        rest == 0
            ? new Shape((byte) 20, (byte) 4, (byte) 5, (byte) 16)
            : new Shape(
                data[at], data[(short) (at + 1)], data[(short) (at + 2)], data[(short) (at + 3)]);
    key = new SigningKey(shape);
  }

  /** The applet's own data is the PIN's length, the PIN, and perhaps h, d, k and w. */
  public static void install(byte[] parameters, short offset, byte length) {
    short control = (short) (offset + 1 + parameters[offset]);
    short data = (short) (control + 1 + parameters[control]);
    new XmssApplet(parameters, (short) (data + 1), parameters[data])
        .register(parameters, (short) (offset + 1), parameters[offset]);
  }

  @Override
  public void deselect() {
    pin.reset();
  }

  @Override
  public void process(APDU apdu) {
    if (selectingApplet()) {
      return;
    }
    byte[] buffer = apdu.getBuffer();
    // The low two bits name a logical channel.
    check((byte) (buffer[ISO7816.OFFSET_CLA] & ~3) == CLA, ISO7816.SW_CLA_NOT_SUPPORTED);
    check(Util.getShort(buffer, ISO7816.OFFSET_P1) == 0, ISO7816.SW_INCORRECT_P1P2);
    byte instruction = buffer[ISO7816.OFFSET_INS];
    switch (instruction) {
      case VERIFY:
      case CHANGE_PIN:
        takePin(apdu, instruction == CHANGE_PIN);
        break;
      case STATUS:
        status(apdu);
        break;
      case INIT_PK:
        generate(apdu);
        break;
      case SIGN_EXT:
      case SIGN_ONLY_EXT:
        sign(apdu, true, instruction == SIGN_EXT);
        break;
      case SIGN:
      case SIGN_ONLY:
        sign(apdu, false, instruction == SIGN);
        break;
      case GET_SIG:
        fetch(apdu);
        break;
      case AUTH_ONLY:
        checkState(SigningKey.UNPREPARED);
        key.prepare();
        break;
      default:
        ISOException.throwIt(ISO7816.SW_INS_NOT_SUPPORTED);
    }
    key.hashes.wipe();
  }

  private void takePin(APDU apdu, boolean isNew) {
    byte length = (byte) receive(apdu, SHORTEST_PIN, LONGEST_PIN);
    if (isNew) {
      checkPin();
      // The card decides how the PIN is stored, so only a transaction can make the change atomic.
      JCSystem.beginTransaction();
      pin.update(apdu.getBuffer(), apdu.getOffsetCdata(), length);
      JCSystem.commitTransaction();
    } else {
      check(pin.getTriesRemaining() > 0, SW_BLOCKED);
      boolean isRight = pin.check(apdu.getBuffer(), apdu.getOffsetCdata(), length);
      check(isRight, (short) (SW_WRONG_PIN | pin.getTriesRemaining()));
    }
  }

  private void status(APDU apdu) {
    byte state = key.state();
    short length = state == SigningKey.ABSENT ? STATUS_SIZE : STATUS_SIZE + 2 * N;
    startResponse(apdu, length);
    byte[] buffer = apdu.getBuffer();
    buffer[0] = shape.height;
    buffer[1] = shape.layers;
    buffer[2] = shape.k;
    buffer[3] = shape.w;
    buffer[4] = state;
    Util.arrayCopyNonAtomic(key.index, (short) 0, buffer, (short) 5, Index.SIZE);
    if (state > SigningKey.READY) {
      Index.increment(buffer, (short) 5);
    }
    key.hashes.publicKey(buffer, STATUS_SIZE);
    apdu.sendBytes((short) 0, length);
  }

  private void generate(APDU apdu) {
    checkPin();
    check(key.state() == SigningKey.ABSENT, SW_KEY_EXISTS);
    startResponse(apdu, (short) (2 * N));
    key.hashes.drawSeeds();
    key.build();
    key.hashes.publicKey(apdu.getBuffer(), (short) 0);
    apdu.sendBytes((short) 0, (short) (2 * N));
  }

  private void sign(APDU apdu, boolean extended, boolean prepares) {
    checkState(SigningKey.READY);
    receive(apdu, N, N);
    short offset = apdu.getOffsetCdata();
    startResponse(apdu, extended ? shape.signatureSize : 2);
    key.sign(apdu.getBuffer(), offset);
    session[LEFT] = shape.signatureSize;
    session[PREPARES] = (short) (prepares ? 1 : 0);
    if (extended) {
      send(apdu, shape.signatureSize);
    } else {
      Util.setShort(apdu.getBuffer(), (short) 0, shape.signatureSize);
      apdu.sendBytes((short) 0, (short) 2);
    }
  }

  private void fetch(APDU apdu) {
    checkPin();
    check(session[LEFT] > 0, ISO7816.SW_CONDITIONS_NOT_SATISFIED);
    short length = session[LEFT] < PIECE ? session[LEFT] : PIECE;
    startResponse(apdu, length);
    send(apdu, length);
  }

  /**
   * Sends the signature's next bytes. If they end inside a node, the next call finds that node
   * still in {@link Hashes#node}. Preparation changes the path, so it waits for the last byte.
   */
  private void send(APDU apdu, short length) {
    for (short end = (short) (session[LEFT] - length); session[LEFT] > end; ) {
      short sent = (short) (shape.signatureSize - session[LEFT] - shape.indexSize);
      short part = shape.indexSize;
      if (sent < 0) {
        apdu.sendBytesLong(key.index, (short) (Index.SIZE - part), part);
      } else {
        short from = (short) (sent % N);
        if (from == 0) {
          key.signatureNode((short) (sent / N));
        }
        short wanted = (short) (session[LEFT] - end);
        part = wanted < (short) (N - from) ? wanted : (short) (N - from);
        apdu.sendBytesLong(key.hashes.node, from, part);
      }
      session[LEFT] = (short) (session[LEFT] - part);
    }
    if (session[LEFT] == 0 && session[PREPARES] == 1 && key.state() == SigningKey.UNPREPARED) {
      key.prepare();
    }
  }

  private void checkState(byte wanted) {
    checkPin();
    byte state = key.state();
    check(state != SigningKey.ABSENT, SW_NO_KEY);
    check(session[LEFT] == 0, ISO7816.SW_CONDITIONS_NOT_SATISFIED);
    check(state != SigningKey.EXHAUSTED, SW_EXHAUSTED);
    check(state == wanted, ISO7816.SW_CONDITIONS_NOT_SATISFIED);
  }

  private void checkPin() {
    check(pin.isValidated(), ISO7816.SW_SECURITY_STATUS_NOT_SATISFIED);
  }

  /**
   * Receives all of a command's data, which may arrive in several parts, and returns its length.
   */
  private static short receive(APDU apdu, short least, short most) {
    short received = apdu.setIncomingAndReceive();
    short length = apdu.getIncomingLength();
    check(length >= least && length <= most, ISO7816.SW_WRONG_LENGTH);
    while (received < length) {
      short more = apdu.receiveBytes((short) (apdu.getOffsetCdata() + received));
      check(more > 0, ISO7816.SW_WRONG_LENGTH);
      received = (short) (received + more);
    }
    return length;
  }

  private static void startResponse(APDU apdu, short length) {
    check(apdu.setOutgoing() >= length, ISO7816.SW_WRONG_LENGTH);
    apdu.setOutgoingLength(length);
  }

  private static void check(boolean condition, short otherwise) {
    if (!condition) {
      ISOException.throwIt(otherwise);
    }
  }
}
