package org.flexipq.lattice.ntru;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.BitOrder;

/**
 * Each family's bare keys. A private one is F and g for the binary family, the reference's blob for
 * EESS, and h and f for Bouncy Castle.
 */
final class RawKeys {
  private static final byte PUBLIC_BLOB = 1;
  private static final byte PRIVATE_BLOB = 2;
  private static final byte WITH_TRITS = (byte) 0xfe;
  private static final byte WITH_POSITIONS = (byte) 0xff;

  /** A blob's tag, the length of the ID, and the ID. */
  private static final int BLOB_HEAD = 5;

  private RawKeys() {}

  /** Takes packed h, or the reference's public blob. */
  static NtruPublicKey decodePublic(NtruParameters set, byte[] raw) throws InvalidKeySpecException {
    boolean isBlob =
        set.family == Family.EESS
            && raw.length == BLOB_HEAD + set.publicKeySize()
            && hasHead(set, PUBLIC_BLOB, raw);
    return NtruPublicKey.decode(set, isBlob ? Arrays.copyOfRange(raw, BLOB_HEAD, raw.length) : raw);
  }

  static byte[] encodePrivate(NtruPublicKey key, TernaryPolynomial f, TernaryPolynomial g) {
    NtruParameters set = key.parameterSet();
    byte[] secret = coding(set, PRIVATE_BLOB).encode(f);
    byte[] more = set.family == Family.BINARY ? codingOfG(set).encode(g) : new byte[0];
    byte[] raw =
        switch (set.family) {
          case BINARY -> Bytes.concat(secret, more);
          case EESS -> Bytes.concat(head(set, PRIVATE_BLOB), key.raw(), secret);
          case BC -> Bytes.concat(key.raw(), secret);
        };
    Secret.wipe(secret, more);
    return raw;
  }

  /** Checks the length, the weights, and that the parts belong together. */
  static NtruPrivateKey decodePrivate(NtruParameters set, byte[] raw)
      throws InvalidKeySpecException {
    if (set.family == Family.BINARY) {
      return decodeBinary(set, raw);
    }
    boolean isBlob = set.family == Family.EESS;
    byte tag = isBlob && raw.length > 0 ? raw[0] : PRIVATE_BLOB;
    if (isBlob
        && !(List.of(PRIVATE_BLOB, WITH_TRITS, WITH_POSITIONS).contains(tag)
            && hasHead(set, tag, raw))) {
      throw new InvalidKeySpecException("it does not start as a private key of " + set + " does");
    }
    TernaryCoding coding = coding(set, tag);
    int start = isBlob ? BLOB_HEAD : 0;
    set.checkSize(raw, start + set.publicKeySize() + coding.size());
    NtruPublicKey key = NtruPublicKey.decode(set, Bytes.slice(raw, start, set.publicKeySize()));
    PrivatePolynomial f = decodeF(set, coding, raw, start + set.publicKeySize());
    if (!f.opens(key.h())) {
      f.close();
      throw new InvalidKeySpecException("its f and h do not belong together");
    }
    return new NtruPrivateKey(key, f, raw);
  }

  static int binarySizeOfF(NtruParameters set) {
    return coding(set, PRIVATE_BLOB).size();
  }

  private static NtruPrivateKey decodeBinary(NtruParameters set, byte[] raw)
      throws InvalidKeySpecException {
    TernaryCoding coding = coding(set, PRIVATE_BLOB);
    set.checkSize(raw, coding.size() + codingOfG(set).size());
    PrivatePolynomial f = decodeF(set, coding, raw, 0);
    try (TernaryPolynomial g = codingOfG(set).decodeChecked("g", raw, coding.size())) {
      int[] h = f.publicPolynomial(g).orElseThrow(RawKeys::notInvertible);
      return new NtruPrivateKey(new NtruPublicKey(set, h), f, raw);
    } catch (InvalidKeySpecException e) {
      f.close();
      throw e;
    }
  }

  private static PrivatePolynomial decodeF(
      NtruParameters set, TernaryCoding coding, byte[] raw, int offset)
      throws InvalidKeySpecException {
    return PrivatePolynomial.of(set, coding.decodeChecked("f", raw, offset))
        .orElseThrow(RawKeys::notInvertible);
  }

  private static TernaryCoding coding(NtruParameters set, byte tag) {
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(set.n);
    return switch (set.family) {
      case BINARY -> binaryCoding(set, set.keyWeights);
      case BC ->
          set.plainF
              ? new TritCoding(set.n, set.keyWeights, true)
              : new PositionCoding(set.n, set.keyWeights, BitOrder.LSB_FIRST, 11, true);
      case EESS -> {
        TernaryCoding positions =
            new PositionCoding(set.n, set.keyWeights, BitOrder.MSB_FIRST, bits, false);
        TernaryCoding trits = new TritCoding(set.n, set.keyWeights, false);
        boolean wantsTrits =
            tag == PRIVATE_BLOB ? trits.size() < positions.size() : tag == WITH_TRITS;
        yield wantsTrits && set.keyWeights.size() == 1 ? trits : positions;
      }
    };
  }

  private static TernaryCoding codingOfG(NtruParameters set) {
    return binaryCoding(set, List.of(set.gWeight));
  }

  private static TernaryCoding binaryCoding(NtruParameters set, List<Weight> weights) {
    return new PositionCoding(set.n, weights, BitOrder.MSB_FIRST, set.n < 256 ? 8 : 16, false);
  }

  private static byte[] head(NtruParameters set, byte tag) {
    return Bytes.concat(new byte[] {tag, (byte) set.id.length}, set.id);
  }

  private static boolean hasHead(NtruParameters set, byte tag, byte[] raw) {
    return Arrays.equals(head(set, tag), Arrays.copyOf(raw, BLOB_HEAD));
  }

  private static InvalidKeySpecException notInvertible() {
    return new InvalidKeySpecException("its f has no inverse");
  }
}
