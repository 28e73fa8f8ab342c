package org.flexipq.core.hash;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.Secret;

/** Ends a key's fields with SHA-256 of its set's name and them, to notice damage. */
public final class Checksums {
  private static final int SIZE = 32;

  private Checksums() {}

  /** Returns the fields and their checksum, for the caller to wipe. */
  public static byte[] append(ParameterSet set, Der fields) {
    byte[] encoded = fields.encode();
    byte[] all = Bytes.concat(encoded, of(set, encoded));
    Secret.wipe(encoded);
    return all;
  }

  /** The reverse of {@link #append}. */
  public static Der check(ParameterSet set, byte[] all) throws InvalidKeySpecException {
    byte[] fields = Arrays.copyOf(all, Math.max(0, all.length - SIZE));
    try {
      byte[] stored = Arrays.copyOfRange(all, fields.length, all.length);
      if (!java.security.MessageDigest.isEqual(stored, of(set, fields))) {
        throw new InvalidKeySpecException("it is damaged: its checksum is wrong");
      }
      return Der.parse(fields);
    } finally {
      Secret.wipe(fields);
    }
  }

  private static byte[] of(ParameterSet set, byte[] fields) {
    MessageDigest sha256 = HashFunction.SHA_256.newDigest(SIZE);
    sha256.update(set.name().getBytes(US_ASCII));
    return sha256.digest(fields);
  }
}
