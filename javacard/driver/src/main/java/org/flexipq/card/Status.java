package org.flexipq.card;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.Optional;
import javax.smartcardio.CardException;
import org.flexipq.api.Registry;
import org.flexipq.api.spec.RawKeySpec;
import org.flexipq.hashsig.xmss.XmssHash;
import org.flexipq.hashsig.xmss.XmssParameters;

/** The card's answer to STATUS. */
record Status(
    XmssParameters parameters,
    boolean needsPreparing,
    long nextIndex,
    Optional<PublicKey> publicKey) {
  private static final int ABSENT = 0;
  private static final int UNPREPARED = 2;
  private static final int KEY_SIZE = 64;

  static Status parse(byte[] response) throws CardException {
    try {
      ByteBuffer in = ByteBuffer.wrap(response);
      int height = in.get();
      int layers = in.get();
      in.get(); // k changes only the card's speed, not its signatures.
      XmssParameters shape =
          layers == 1
              ? XmssParameters.xmss(XmssHash.SHA2_256, height)
              : XmssParameters.xmssMt(XmssHash.SHA2_256, height, layers);
      XmssParameters set = shape.withW(in.get());
      int state = in.get();
      long nextIndex = in.getLong();
      if (state == ABSENT) {
        return new Status(set, false, nextIndex, Optional.empty());
      }
      byte[] raw = new byte[KEY_SIZE];
      in.get(raw);
      PublicKey key =
          Registry.getKeyFactory(layers == 1 ? "XMSS" : "XMSSMT")
              .generatePublic(new RawKeySpec(set, raw));
      return new Status(set, state == UNPREPARED, nextIndex, Optional.of(key));
    } catch (java.nio.BufferUnderflowException
        | IllegalArgumentException
        | GeneralSecurityException e) {
      throw new CardException("the card's status is malformed", e);
    }
  }

  PublicKey requireKey() throws CardException {
    return publicKey.orElseThrow(() -> new CardException("the card has no key yet"));
  }
}
