package org.flexipq.api.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Null;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1TaggedObject;
import org.bouncycastle.asn1.BERTags;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;

/**
 * One ASN.1 value. This is the only class that uses Bouncy Castle. Whatever is not as expected is
 * an {@link InvalidKeySpecException}.
 */
public final class Der {
  /** The most bytes in an encoding. */
  public static final int MAX_SIZE = 16 << 20;

  /** The deepest nesting. The parser recurses, so this is checked before it runs. */
  private static final int MAX_DEPTH = 16;

  /** The most values in an encoding. Each becomes an object, many times its size. */
  private static final int MAX_VALUES = 100_000;

  /** The most characters in an OID or a name. Messages quote them. */
  private static final int MAX_NAME = 200;

  static final int SEQUENCE_TAG = BERTags.CONSTRUCTED | BERTags.SEQUENCE;

  public static final Der NULL = new Der(org.bouncycastle.asn1.DERNull.INSTANCE);

  private final ASN1Primitive value;

  private Der(ASN1Primitive value) {
    this.value = value;
  }

  public static Der sequenceOf(Der... elements) {
    return new Der(
        new DERSequence(Arrays.stream(elements).map(e -> e.value).toArray(ASN1Encodable[]::new)));
  }

  public static Der integerOf(long number) {
    return new Der(new ASN1Integer(number));
  }

  public static Der octetsOf(byte[] bytes) {
    return new Der(new DEROctetString(bytes));
  }

  public static Der bitsOf(byte[] bytes) {
    return new Der(new DERBitString(bytes));
  }

  public static Der asciiOf(String text) {
    return new Der(new org.bouncycastle.asn1.DERIA5String(text));
  }

  public static Der oidOf(String dotted) {
    return new Der(new ASN1ObjectIdentifier(dotted));
  }

  /** Parses exactly one value, with nothing after it. */
  public static Der parse(byte[] encoding) throws InvalidKeySpecException {
    checkSize(encoding);
    checkOutline(encoding);
    try {
      return new Der(ASN1Primitive.fromByteArray(encoding));
    } catch (IOException | RuntimeException e) {
      // Bouncy Castle reports some malformed values with unchecked exceptions.
      throw new InvalidKeySpecException("its ASN.1 is malformed", e);
    }
  }

  /** Tells whether the bytes start as a SEQUENCE does, and so as every key in DER does. */
  public static boolean startsSequence(byte[] bytes) {
    return bytes.length > 0 && bytes[0] == SEQUENCE_TAG;
  }

  /**
   * Tells from tags and lengths whether the bytes are exactly one SEQUENCE that starts with an
   * INTEGER or another SEQUENCE, as every key in DER is.
   */
  public static boolean isKeyShaped(byte[] bytes) {
    int first = BerLimits.afterSequenceHeaders(bytes, 1);
    if (first < 0 || (bytes[first] != BERTags.INTEGER && bytes[first] != SEQUENCE_TAG)) {
      return false;
    }
    try {
      checkOutline(bytes);
      return true;
    } catch (InvalidKeySpecException malformed) {
      return false;
    }
  }

  public static void checkSize(byte[] encoding) throws InvalidKeySpecException {
    if (encoding.length > MAX_SIZE) {
      throw new InvalidKeySpecException("it is over the limit of " + (MAX_SIZE >> 20) + " MiB");
    }
  }

  public byte[] encode() {
    try {
      return value.getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Overwrites every OCTET STRING in this value. */
  public void wipe() {
    if (value instanceof ASN1OctetString string) {
      Secret.wipe(string.getOctets());
    } else if (value instanceof ASN1Sequence sequence) {
      sequence.forEach(element -> new Der(element.toASN1Primitive()).wipe());
    }
  }

  public boolean isNull() {
    return value instanceof ASN1Null;
  }

  public boolean isOctets() {
    return value instanceof ASN1OctetString;
  }

  public boolean isOid() {
    return value instanceof ASN1ObjectIdentifier;
  }

  public boolean isInteger() {
    return value instanceof ASN1Integer;
  }

  /** Returns the elements of a SEQUENCE that has from {@code least} to {@code most} of them. */
  public List<Der> sequence(int least, int most) throws InvalidKeySpecException {
    ASN1Sequence sequence = as(ASN1Sequence.class, "a SEQUENCE");
    if (sequence.size() < least || sequence.size() > most) {
      throw new InvalidKeySpecException("a SEQUENCE in it has the wrong number of fields");
    }
    return Arrays.stream(sequence.toArray()).map(e -> new Der(e.toASN1Primitive())).toList();
  }

  /** Returns an INTEGER from {@code least} to {@code most}; {@code what} names it in a refusal. */
  public long integer(String what, long least, long most) throws InvalidKeySpecException {
    return inRange(as(ASN1Integer.class, "an INTEGER").getValue(), what, least, most);
  }

  /** Returns a {@code [0] IMPLICIT INTEGER}, as {@link #integer} does. */
  public long taggedInteger(String what, long least, long most) throws InvalidKeySpecException {
    ASN1TaggedObject tagged = as(ASN1TaggedObject.class, "a tagged INTEGER");
    try {
      if (tagged.hasContextTag(0)) {
        return inRange(ASN1Integer.getInstance(tagged, false).getValue(), what, least, most);
      }
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new InvalidKeySpecException("its " + what + " is malformed", e);
    }
    throw new InvalidKeySpecException("its " + what + " has the wrong tag");
  }

  /** Tells whether this value has the context tag with this number. */
  public boolean hasTag(int tag) {
    return value instanceof ASN1TaggedObject tagged && tagged.hasContextTag(tag);
  }

  /** Returns the bytes of an implicitly tagged BIT STRING. */
  public byte[] taggedBits() throws InvalidKeySpecException {
    ASN1TaggedObject tagged = as(ASN1TaggedObject.class, "a tagged BIT STRING");
    try {
      return new Der(ASN1BitString.getInstance(tagged, false)).bits();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new InvalidKeySpecException("a BIT STRING in it is malformed", e);
    }
  }

  /** Returns the contents of an OCTET STRING: the array itself, so that it can be wiped. */
  public byte[] octets() throws InvalidKeySpecException {
    return as(ASN1OctetString.class, "an OCTET STRING").getOctets();
  }

  /** Returns an OCTET STRING of a known length; {@code what} names it in a refusal. */
  public byte[] octets(String what, int length) throws InvalidKeySpecException {
    byte[] octets = octets();
    if (octets.length != length) {
      throw new InvalidKeySpecException(
          "its " + what + " has " + octets.length + " bytes, not " + length);
    }
    return octets;
  }

  public byte[] bits() throws InvalidKeySpecException {
    ASN1BitString bits = as(ASN1BitString.class, "a BIT STRING");
    if (bits.getPadBits() != 0) {
      throw new InvalidKeySpecException("its BIT STRING is not a whole number of bytes");
    }
    return bits.getOctets();
  }

  public String ascii() throws InvalidKeySpecException {
    return bounded(as(org.bouncycastle.asn1.ASN1IA5String.class, "an IA5String").getString());
  }

  public String oid() throws InvalidKeySpecException {
    return bounded(as(ASN1ObjectIdentifier.class, "an OBJECT IDENTIFIER").getId());
  }

  private static String bounded(String name) throws InvalidKeySpecException {
    if (name.length() > MAX_NAME) {
      throw new InvalidKeySpecException(
          "an OID or a name in it is over the limit of " + MAX_NAME + " characters");
    }
    return name;
  }

  private <T> T as(Class<T> type, String name) throws InvalidKeySpecException {
    if (!type.isInstance(value)) {
      throw new InvalidKeySpecException("its ASN.1 has something else where " + name + " belongs");
    }
    return type.cast(value);
  }

  private static long inRange(BigInteger number, String what, long least, long most)
      throws InvalidKeySpecException {
    if (number.bitLength() >= Long.SIZE) {
      throw new InvalidKeySpecException("its " + what + " is out of range");
    }
    long result = number.longValue();
    if (result < least || result > most) {
      String allowed = least == most ? "" + least : "from " + least + " to " + most;
      throw new InvalidKeySpecException("its " + what + " is " + result + ", not " + allowed);
    }
    return result;
  }

  /** Walks the tags and lengths, and allocates nothing for them. */
  private static void checkOutline(byte[] encoding) throws InvalidKeySpecException {
    ByteBuffer in = ByteBuffer.wrap(encoding);
    int[] ends = new int[MAX_DEPTH];
    int depth = 0;
    int values = 0;
    do {
      if (in.remaining() < 2) {
        throw new InvalidKeySpecException("it is cut short");
      }
      int tag = in.get();
      long end = readLength(in) + in.position();
      if (end > encoding.length) {
        throw new InvalidKeySpecException("it is cut short");
      }
      if ((tag & 0x1f) == 0x1f || (depth > 0 && end > ends[depth - 1])) {
        throw new InvalidKeySpecException("its ASN.1 is malformed");
      }
      if (depth == MAX_DEPTH || ++values > MAX_VALUES) {
        throw new InvalidKeySpecException(
            "its ASN.1 is over the limit of " + MAX_DEPTH + " levels or " + MAX_VALUES + " values");
      }
      if ((tag & BERTags.CONSTRUCTED) != 0) {
        ends[depth++] = (int) end;
      } else {
        in.position((int) end);
      }
      while (depth > 0 && in.position() == ends[depth - 1]) {
        depth--;
      }
    } while (depth > 0);
    if (in.hasRemaining()) {
      throw new InvalidKeySpecException("it has " + in.remaining() + " bytes after its end");
    }
  }

  private static long readLength(ByteBuffer in) throws InvalidKeySpecException {
    int first = in.get() & 0xff;
    if (first < 0x80) {
      return first;
    }
    int size = first - 0x80;
    if (size == 0 || size > 4 || size > in.remaining()) {
      throw new InvalidKeySpecException("a length in its ASN.1 is malformed");
    }
    long length = 0;
    for (int i = 0; i < size; i++) {
      length = (length << 8) | (in.get() & 0xff);
    }
    return length;
  }
}
