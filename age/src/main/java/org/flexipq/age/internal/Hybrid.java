package org.flexipq.age.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import javax.crypto.BadPaddingException;
import org.flexipq.api.BadCiphertextException;
import org.flexipq.api.KEM;
import org.flexipq.api.internal.Refusals;

/**
 * The post-quantum type of stanza. Its argument is an encapsulation of X-Wing, which HPKE calls
 * enc. Its body is the file key, sealed as HPKE's first message.
 */
final class Hybrid {
  static final String TYPE = "mlkem768x25519";

  /** The characters of Base64 for the 1,120 bytes of an encapsulation. */
  static final int ARGUMENT_LENGTH = (1120 * 4 + 2) / 3;

  private static final byte[] INFO = (Header.FORMAT_NAME + TYPE).getBytes(US_ASCII);

  private Hybrid() {}

  static Recipient recipient(PublicKey key, SecureRandom random) throws InvalidKeyException {
    try {
      return new Recipient(XWingKeys.kem().newEncapsulator(XWingKeys.require(key), null, random));
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  static Identity identity(PrivateKey key) throws InvalidKeyException {
    return new HybridIdentity(XWingKeys.kem().newDecapsulator(XWingKeys.require(key)));
  }

  /** A public key that is ready to wrap file keys. */
  record Recipient(KEM.Encapsulator sender) {
    Stanza wrap(FileKey fileKey) {
      KEM.Encapsulated sent = sender.encapsulate();
      Hpke hpke = Hpke.keySchedule(sent.secret(), INFO);
      return new Stanza(
          TYPE,
          List.of(UnpaddedBase64.encode(sent.encapsulation())),
          fileKey.wrap(hpke.key(), hpke.baseNonce()));
    }
  }

  private record HybridIdentity(KEM.Decapsulator receiver) implements Identity {
    @Override
    public String type() {
      return TYPE;
    }

    @Override
    @SuppressWarnings("UnusedException") // All damage looks alike.
    public Optional<FileKey> unwrap(Stanza stanza)
        throws BadCiphertextException, InvalidKeyException {
      byte[] enc = stanza.share(receiver.encapsulationSize());
      try {
        Hpke hpke = Hpke.keySchedule(receiver.decapsulate(enc), INFO);
        return FileKey.unwrap(hpke.key(), hpke.baseNonce(), stanza.body());
      } catch (BadPaddingException pointOfSmallOrder) {
        throw Refusals.damagedOrWrongKey();
      }
    }
  }
}
