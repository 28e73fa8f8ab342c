package org.flexipq.lattice.newhope;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.math.BitOrder;

/** Either message: the offer, which ends with a seed, or the reply, which ends with hints. */
final class NewHopePublicKey extends NamedPublicKey<NewHopeParameters> implements SingleUseKey {
  @Serial private static final long serialVersionUID = 1;

  private final int[] polynomial;
  private final byte[] tail;

  NewHopePublicKey(int[] polynomial, byte[] tail) {
    this(
        Bytes.concat(BitOrder.LSB_FIRST.pack(polynomial, NewHopeParameters.COEFFICIENT_BITS), tail),
        polynomial);
  }

  private NewHopePublicKey(byte[] bytes, int[] polynomial) {
    super(NewHopeParameters.INSTANCE, bytes);
    tail = Arrays.copyOfRange(bytes, NewHopeParameters.POLYNOMIAL_SIZE, bytes.length);
    this.polynomial = polynomial;
  }

  /** Checks a message, and keeps the array. */
  static NewHopePublicKey decode(byte[] bytes) throws InvalidKeySpecException {
    if (bytes.length != NewHopeParameters.OFFER_SIZE
        && bytes.length != NewHopeParameters.REPLY_SIZE) {
      throw new InvalidKeySpecException(
          "this message of NewHope has %d bytes, not %d or %d"
              .formatted(bytes.length, NewHopeParameters.OFFER_SIZE, NewHopeParameters.REPLY_SIZE));
    }
    int[] polynomial =
        BitOrder.LSB_FIRST.unpack(
            bytes, 0, NewHopeParameters.N, NewHopeParameters.COEFFICIENT_BITS);
    int room = 0;
    for (int coefficient : polynomial) {
      room |= NewHopeParameters.Q - 1 - coefficient;
    }
    if (room < 0) {
      throw new InvalidKeySpecException("a coefficient in it is not below " + NewHopeParameters.Q);
    }
    return new NewHopePublicKey(bytes, polynomial);
  }

  boolean isReply() {
    return NewHopeParameters.POLYNOMIAL_SIZE + tail.length == NewHopeParameters.REPLY_SIZE;
  }

  int[] polynomial() {
    return polynomial;
  }

  /** Returns what follows the polynomial: the offer's seed, or the reply's hints. */
  byte[] tail() {
    return tail.clone();
  }

  @Override
  protected String fingerprintLabel() {
    return NewHopeRegistrar.NAME;
  }
}
