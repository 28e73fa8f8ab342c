package org.flexipq.hashsig.lms;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.internal.Bytes;

/** Reads the big-endian fields of an untrusted key in turn, and refuses one that is cut short. */
record Fields(ByteBuffer in) {
  /** Reads 4 bytes as an unsigned number. {@code what} names it if it is out of range. */
  int number(String what, int least, int most) throws InvalidKeySpecException {
    return (int)
        inRange(what, Integer.toUnsignedLong(require(Integer.BYTES).getInt()), least, most);
  }

  /** Reads 8 bytes as an unsigned number. {@code what} names it if it is out of range. */
  long longNumber(String what, long least, long most) throws InvalidKeySpecException {
    return inRange(what, require(Long.BYTES).getLong(), least, most);
  }

  /** Reads L, the number of levels. */
  int levelCount() throws InvalidKeySpecException {
    return number("number of levels", 1, HssParameters.MOST_LEVELS);
  }

  /** Reads the typecodes of a tree and of its one-time keys. */
  LmsParameters parameters() throws InvalidKeySpecException {
    require(2 * Integer.BYTES);
    return LmsParameters.ofTypes(in.getInt(), in.getInt());
  }

  byte[] bytes(int length) throws InvalidKeySpecException {
    return Bytes.take(require(length), length);
  }

  void skip(long length) throws InvalidKeySpecException {
    require(length).position(in.position() + (int) length);
  }

  boolean hasMore() {
    return in.hasRemaining();
  }

  void requireEnd() throws InvalidKeySpecException {
    if (in.hasRemaining()) {
      throw new InvalidKeySpecException("it has " + in.remaining() + " bytes after its end");
    }
  }

  private ByteBuffer require(long length) throws InvalidKeySpecException {
    if (in.remaining() < length) {
      throw new InvalidKeySpecException("it is cut short");
    }
    return in;
  }

  private static long inRange(String what, long number, long least, long most)
      throws InvalidKeySpecException {
    if (number < least || number > most) {
      String allowed = least == most ? "" + least : "from " + least + " to " + most;
      throw new InvalidKeySpecException(
          "its " + what + " is " + Long.toUnsignedString(number) + ", not " + allowed);
    }
    return number;
  }
}
