package org.flexipq.api.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** Cuts and joins byte arrays. */
public final class Bytes {
  private Bytes() {}

  /** Returns a copy of a part. Unlike {@link Arrays#copyOfRange}, it never pads. */
  public static byte[] slice(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return Arrays.copyOfRange(bytes, offset, offset + length);
  }

  /** Returns a buffer's next bytes. The caller must have checked that it has so many. */
  public static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  public static byte[] concat(byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    ByteBuffer all = ByteBuffer.allocate(length);
    for (byte[] part : parts) {
      all.put(part);
    }
    return all.array();
  }
}
