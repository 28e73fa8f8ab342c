package org.flexipq.core.hash;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;
import org.flexipq.api.MessageDigest;

/** Names key pairs. Counters are filed under these names, so the rule must never change. */
public final class Fingerprints {
  private Fingerprints() {}

  /** Returns SHA-256, in hex, of a scheme's name and the parts of a public key. */
  public static String of(String scheme, byte[]... parts) {
    MessageDigest sha256 = HashFunction.SHA_256.newDigest(32);
    sha256.update(scheme.getBytes(US_ASCII));
    for (byte[] part : parts) {
      sha256.update(part);
    }
    return HexFormat.of().formatHex(sha256.digest());
  }
}
