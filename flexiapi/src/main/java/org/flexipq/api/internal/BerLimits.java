package org.flexipq.api.internal;

import java.io.ByteArrayOutputStream;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Limits the ASN.1 that one of the JDK's parsers is about to read. Those have no limits of their
 * own: deep nesting overflows their stack, or takes time that grows with its square.
 *
 * <p>Unlike {@link Der}, this allows all of BER, which other libraries write in PKCS#12 files. It
 * also looks inside every value, since such a file nests whole encodings in its strings. It cannot
 * know which strings hold ASN.1, so it never calls anything malformed. It skips what does not
 * parse, and leaves the verdict to the JDK.
 */
public final class BerLimits {
  /** The extensions of a certificate in a PKCS#12 file lie about 25 levels deep. */
  private static final int MAX_DEPTH = 64;

  /** A certificate has some 200 values, so this allows for thousands of them. */
  private static final int MAX_VALUES = 1_000_000;

  /** PKCS#12 has three levels of strings that may come in pieces, and each is joined once. */
  private static final int MAX_JOINS_PER_BYTE = 4;

  private static final int BIT_STRING = 0x03;
  private static final int OCTET_STRING_IN_PIECES = 0x24;
  private static final int INDEFINITE_LENGTH = 0x80;
  private static final int MALFORMED = -1;

  private int valuesLeft = MAX_VALUES;
  private long joinableBytes;

  private BerLimits(int size) {
    joinableBytes = (long) MAX_JOINS_PER_BYTE * size;
  }

  /** Refuses an encoding that is too large, too deep or made of too many values. */
  public static void check(byte[] encoding) throws InvalidKeySpecException {
    Der.checkSize(encoding);
    new BerLimits(encoding.length).value(encoding, 0, encoding.length, 1, null);
  }

  /**
   * Returns the whole SEQUENCEs with which the bytes start, up to {@code most} of them, and refuses
   * them as {@link #check} does.
   */
  public static List<byte[]> leadingSequences(byte[] bytes, int most)
      throws InvalidKeySpecException {
    Der.checkSize(bytes);
    BerLimits limits = new BerLimits(bytes.length);
    List<byte[]> sequences = new ArrayList<>();
    int start = 0;
    while (sequences.size() < most && start < bytes.length && bytes[start] == Der.SEQUENCE_TAG) {
      int end = limits.value(bytes, start, bytes.length, 1, null);
      if (end == MALFORMED) {
        break;
      }
      sequences.add(Arrays.copyOfRange(bytes, start, end));
      start = end;
    }
    return sequences;
  }

  /**
   * Skips the tags and lengths of so many SEQUENCEs, each the first field of the one before.
   * Returns the position of the first field of the innermost, or -1 if the bytes do not start in
   * that way.
   */
  public static int afterSequenceHeaders(byte[] bytes, int count) {
    int position = 0;
    for (int i = 0; i < count; i++) {
      if (position + 1 >= bytes.length || bytes[position] != Der.SEQUENCE_TAG) {
        return MALFORMED;
      }
      int lengthSize = Math.max(0, (bytes[position + 1] & 0xff) - INDEFINITE_LENGTH);
      if (lengthSize > Integer.BYTES) {
        return MALFORMED;
      }
      position += 2 + lengthSize;
    }
    return position < bytes.length ? position : MALFORMED;
  }

  /** Tells whether the first field inside so many nested SEQUENCEs has exactly this encoding. */
  public static boolean startsWithField(byte[] bytes, int depth, byte[] field) {
    int start = afterSequenceHeaders(bytes, depth);
    int end = start + field.length;
    return start > 0
        && end <= bytes.length
        && Arrays.equals(bytes, start, end, field, 0, field.length);
  }

  /**
   * Walks the value at {@code start}, and returns where it ends.
   *
   * @param pieces collects the contents, if the value is a piece of an OCTET STRING
   */
  private int value(
      byte[] in, int start, int limit, int depth, @Nullable ByteArrayOutputStream pieces)
      throws InvalidKeySpecException {
    if (limit - start < 2) {
      return MALFORMED;
    }
    if (depth > MAX_DEPTH || --valuesLeft < 0 || joinableBytes < 0) {
      throw new InvalidKeySpecException(
          "its ASN.1 is over the limit of " + MAX_DEPTH + " levels or " + MAX_VALUES + " values");
    }
    int tag = in[start] & 0xff;
    int lengthByte = in[start + 1] & 0xff;
    boolean indefinite = lengthByte == INDEFINITE_LENGTH;
    // Above 0x80, the low bits count the bytes in which the length follows.
    int contents = start + 2 + Math.max(0, lengthByte - INDEFINITE_LENGTH);
    long length = lengthByte < INDEFINITE_LENGTH ? lengthByte : 0;
    for (int i = start + 2; i < Math.min(contents, limit) && length <= limit; i++) {
      length = (length << Byte.SIZE) | (in[i] & 0xff);
    }
    if (contents + length > limit) {
      return MALFORMED;
    }
    int end = indefinite ? limit : contents + (int) length;

    if (tag == OCTET_STRING_IN_PIECES && pieces == null) {
      ByteArrayOutputStream string = new ByteArrayOutputStream();
      end = children(in, contents, end, indefinite, depth, string);
      joinableBytes -= string.size();
      children(string.toByteArray(), 0, string.size(), false, depth, null);
      return end;
    }
    if (pieces != null && tag != OCTET_STRING_IN_PIECES && !indefinite) {
      pieces.write(in, contents, end - contents);
      return end;
    }
    // A BIT STRING starts with the number of its unused bits.
    int first = tag == BIT_STRING && !indefinite ? contents + 1 : contents;
    return children(in, first, end, indefinite, depth, pieces);
  }

  /** Walks the contents of a value. If their length is indefinite, two zero bytes end them. */
  private int children(
      byte[] in,
      int start,
      int limit,
      boolean indefinite,
      int depth,
      @Nullable ByteArrayOutputStream pieces)
      throws InvalidKeySpecException {
    for (int at = start; at != MALFORMED; at = value(in, at, limit, depth + 1, pieces)) {
      if (indefinite && limit - at >= 2 && in[at] == 0 && in[at + 1] == 0) {
        return at + 2;
      }
    }
    return indefinite ? MALFORMED : limit;
  }
}
