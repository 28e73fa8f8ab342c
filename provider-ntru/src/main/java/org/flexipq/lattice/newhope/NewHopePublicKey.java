package org.flexipq.lattice.newhope;

import java.io.Serial;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Map;
import org.flexipq.api.FlexiPublicKey;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SingleUseKey;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.core.hash.Fingerprints;
import org.flexipq.core.math.BitOrder;

/** Either message: the offer, which ends with a seed, or the reply, which ends with hints. */
final class NewHopePublicKey extends FlexiPublicKey implements SingleUseKey {
  @Serial private static final long serialVersionUID = 1;

  private final int[] polynomial;
  private final byte[] bytes;

  NewHopePublicKey(int[] polynomial, byte[] tail) {
    this(
        Bytes.concat(BitOrder.LSB_FIRST.pack(polynomial, NewHopeParameters.COEFFICIENT_BITS), tail),
        polynomial);
  }

  private NewHopePublicKey(byte[] bytes, int[] polynomial) {
    this.bytes = bytes;
    this.polynomial = polynomial;
  }

  /** Takes the bytes over. */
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
    return bytes.length == NewHopeParameters.REPLY_SIZE;
  }

  int[] polynomial() {
    return polynomial;
  }

  byte[] tail() {
    return Arrays.copyOfRange(bytes, NewHopeParameters.POLYNOMIAL_SIZE, bytes.length);
  }

  byte[] raw() {
    return bytes.clone();
  }

  @Override
  public ParameterSet parameterSet() {
    return NewHopeParameters.INSTANCE;
  }

  @Override
  public String fingerprint() {
    return Fingerprints.of(NewHopeRegistrar.NAME, bytes);
  }

  @Override
  public String getAlgorithm() {
    return NewHopeRegistrar.NAME;
  }

  @Override
  public byte[] getEncoded() {
    return KeyInfo.encodePublic(NewHopeRegistrar.OID, null, bytes);
  }

  @Override
  public Map<String, byte[]> otherEncodings() {
    return Map.of("raw", raw());
  }
}
