package org.flexipq.card;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import javax.smartcardio.CardChannel;
import javax.smartcardio.CardException;
import javax.smartcardio.CommandAPDU;

/**
 * A card with the XMSS applet. The key and its counter never leave it, so it needs no state store.
 * Thread-safe.
 */
public final class XmssCard {
  /** How to talk to the card. */
  public enum Option {
    /**
     * Takes a signature in one extended APDU, if it is under the JDK's limit of 8 KiB. The card and
     * the reader must both allow that.
     */
    EXTENDED_APDUS,

    /**
     * Signs without preparing the next signature. Call {@link XmssCard#prepare} when there is time.
     */
    TWO_STEPS
  }

  private static final byte[] NONE = {};
  private static final int SHORT_RESPONSE = 256;

  /** The JDK's binding to PC/SC has a buffer of 8 KiB, for the data and the status. */
  private static final int LONGEST_RESPONSE = 8190;

  private final CardChannel channel;
  private final Set<Option> options;

  private XmssCard(CardChannel channel, Set<Option> options) {
    this.channel = channel;
    this.options = options;
  }

  /** Returns the applet's AID, which is a proprietary one. */
  public static byte[] aid() {
    return HexFormat.of().parseHex("f0466c657869505101");
  }

  /** Selects the applet. That ends any earlier session, and its PIN. */
  public static XmssCard connect(CardChannel channel, Option... options) throws CardException {
    if (channel.getChannelNumber() > 3) {
      throw new CardException("the applet works on the logical channels 0 to 3");
    }
    if (channel.transmit(new CommandAPDU(0, 0xa4, 4, 0, aid())).getSW() != Instruction.SUCCESS) {
      throw new CardException("the card has no XMSS applet");
    }
    return new XmssCard(channel, Set.copyOf(List.of(options)));
  }

  /**
   * Presents the PIN, of 4 to 32 bytes in UTF-8. Five wrong ones in a row lose the key for good.
   */
  public synchronized void verifyPin(char[] pin) throws CardException {
    sendPin(Instruction.VERIFY, pin);
  }

  /** Sets a new PIN, once the old one has been presented, and presents it. */
  public synchronized void changePin(char[] pin) throws CardException {
    sendPin(Instruction.CHANGE_PIN, pin);
    verifyPin(pin);
  }

  /**
   * Has the card generate its key, which it does once only. On a real card, that takes about an
   * hour.
   */
  public synchronized KeyPair generateKeyPair() throws CardException {
    Instruction.INIT_PK.send(channel, NONE, SHORT_RESPONSE);
    return keyPair();
  }

  /**
   * Returns the card's keys. The private one signs through the Registry and the JCA, after the PIN.
   */
  public synchronized KeyPair keyPair() throws CardException {
    PublicKey key = status().requireKey();
    return new KeyPair(key, new CardKey(this, key));
  }

  /** Tells whether the card has generated its key. */
  public synchronized boolean hasKey() throws CardException {
    return status().publicKey().isPresent();
  }

  /** Returns the signatures that the key has left; 0 if there is none. */
  public synchronized long signaturesLeft() throws CardException {
    Status status = status();
    return status.publicKey().isEmpty()
        ? 0
        : (1L << status.parameters().height()) - status.nextIndex();
  }

  /**
   * Has the card prepare its next signature, unless it has already. Signing does this too if it is
   * needed.
   */
  public synchronized void prepare() throws CardException {
    prepare(status());
  }

  synchronized byte[] sign(byte[] message) throws CardException {
    Status status = status();
    prepare(status);
    int size = status.parameters().outputSize();
    boolean twoSteps = options.contains(Option.TWO_STEPS);
    if (options.contains(Option.EXTENDED_APDUS) && size <= LONGEST_RESPONSE) {
      return (twoSteps ? Instruction.SIGN_ONLY_EXT : Instruction.SIGN_EXT)
          .send(channel, message, size);
    }
    (twoSteps ? Instruction.SIGN_ONLY : Instruction.SIGN).send(channel, message, SHORT_RESPONSE);
    ByteArrayOutputStream signature = new ByteArrayOutputStream();
    for (int piece = 0; piece < size; piece += SHORT_RESPONSE - 1) {
      signature.writeBytes(Instruction.GET_SIG.send(channel, NONE, SHORT_RESPONSE));
    }
    return signature.toByteArray();
  }

  private void prepare(Status status) throws CardException {
    if (status.needsPreparing()) {
      Instruction.AUTH_ONLY.send(channel, NONE, 0);
    }
  }

  private Status status() throws CardException {
    return Status.parse(Instruction.STATUS.send(channel, NONE, SHORT_RESPONSE));
  }

  private void sendPin(Instruction instruction, char[] pin) throws CardException {
    ByteBuffer encoded = UTF_8.encode(CharBuffer.wrap(pin));
    byte[] bytes = new byte[encoded.remaining()];
    encoded.get(bytes);
    try {
      if (bytes.length < 4 || bytes.length > 32) {
        throw new CardException("a PIN has from 4 to 32 bytes");
      }
      instruction.send(channel, bytes, 0);
    } finally {
      encoded.put(0, new byte[bytes.length]);
      Arrays.fill(bytes, (byte) 0);
    }
  }
}
