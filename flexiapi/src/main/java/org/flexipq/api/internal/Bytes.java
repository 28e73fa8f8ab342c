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
