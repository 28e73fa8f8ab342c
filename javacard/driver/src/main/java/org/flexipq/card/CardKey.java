package org.flexipq.card;

import java.io.NotSerializableException;
import java.io.Serial;
import java.security.PublicKey;
import java.security.SignatureException;
import javax.smartcardio.CardException;
import org.flexipq.api.SelfSigningKey;
import org.jspecify.annotations.Nullable;

/** A handle for the private key on a card. It holds no secret, and asks the card to sign. */
final class CardKey implements SelfSigningKey {
  @Serial private static final long serialVersionUID = 1;

  private final transient XmssCard card;
  private final PublicKey publicKey;

  CardKey(XmssCard card, PublicKey publicKey) {
    this.card = card;
    this.publicKey = publicKey;
  }

  @Override
  public PublicKey publicKey() {
    return publicKey;
  }

  @Override
  public int messageSize() {
    return 32;
  }

  @Override
  public byte[] signOnDevice(byte[] message) throws SignatureException {
    try {
      return card.sign(message);
    } catch (CardException | IllegalStateException e) {
      // The latter is how javax.smartcardio reports a card that has been removed.
      throw new SignatureException(e.getMessage(), e);
    }
  }

  @Override
  public String getAlgorithm() {
    return publicKey.getAlgorithm();
  }

  @Override
  public @Nullable String getFormat() {
    return null;
  }

  @Override
  public byte @Nullable [] getEncoded() {
    return null;
  }

  @Override
  public String toString() {
    return "the card that holds " + publicKey;
  }

  @Serial
  private void writeObject(java.io.ObjectOutputStream out) throws NotSerializableException {
    throw new NotSerializableException("this key is on a card");
  }
}
