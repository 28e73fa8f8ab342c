package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.licel.jcardsim.smartcardio.CardSimulator;
import com.licel.jcardsim.smartcardio.CardTerminalSimulator;
import com.licel.jcardsim.utils.AIDUtil;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import javax.smartcardio.TerminalFactory;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.applet.XmssApplet;
import org.flexipq.card.XmssCard;

/** Signs with a key on a card: a simulated one, or that in the reader which the argument names. */
public final class SignOnACard {
  private SignOnACard() {}

  /** Prints whether the signature is valid. With a reader, it asks for the PIN. */
  public static void main(String[] arguments) throws CardException, GeneralSecurityException {
    boolean isReal = arguments.length > 0;
    CardTerminal reader =
        isReal ? TerminalFactory.getDefault().terminals().getTerminal(arguments[0]) : simulator();
    if (reader == null) {
      throw new CardException("no reader is named " + arguments[0]);
    }
    char[] pin =
        isReal ? requireNonNull(System.console()).readPassword("PIN: ") : "1234".toCharArray();
    byte[] message = "firmware 1.4".getBytes(UTF_8);

    // quote
    XmssCard card = XmssCard.connect(reader.connect("*").getBasicChannel());
    card.verifyPin(pin);
    KeyPair keys = card.hasKey() ? card.keyPair() : card.generateKeyPair();

    Signature engine = Registry.getSignature("SHA256withXMSSMT"); // or the JCA's
    engine.initSign(keys.getPrivate());
    byte[] signature = engine.sign(message);
    // end quote

    engine.initVerify(keys.getPublic());
    System.out.println("valid: " + engine.verify(message, signature));
  }

  /** The parameters are the AID, no control data, and the applet's data: the PIN 1234. */
  private static CardTerminal simulator() {
    // Without this, the simulator would make the same key in every run.
    System.setProperty("com.licel.jcardsim.randomdata.secure", "1");
    byte[] aid = XmssCard.aid();
    byte[] parameters =
        ByteBuffer.allocate(aid.length + 8)
            .put((byte) aid.length)
            .put(aid)
            .put(new byte[] {0, 5, 4, '1', '2', '3', '4'})
            .array();
    CardSimulator simulator = new CardSimulator();
    simulator.installApplet(
        AIDUtil.create(aid), XmssApplet.class, parameters, (short) 0, (byte) parameters.length);
    return CardTerminalSimulator.terminal(simulator);
  }
}
