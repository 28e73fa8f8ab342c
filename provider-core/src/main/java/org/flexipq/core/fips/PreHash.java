package org.flexipq.core.fips;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.flexipq.api.MessageDigest;
import org.flexipq.api.internal.Der;
import org.flexipq.core.hash.HashFunction;

/**
 * The hash functions whose digests NIST's signatures can sign in place of a message (FIPS 204,
 * section 5.4; FIPS 205, section 10.2). The signature covers the function's OID as well.
 */
public enum PreHash {
  SHA_256("SHA-256", 1, 32),
  SHA_384("SHA-384", 2, 48),
  SHA_512("SHA-512", 3, 64),
  SHA_224("SHA-224", 4, 28),
  SHA_512_224("SHA-512/224", 5, 28),
  SHA_512_256("SHA-512/256", 6, 32),
  SHA3_224("SHA3-224", 7, 28),
  SHA3_256("SHA3-256", 8, 32),
  SHA3_384("SHA3-384", 9, 48),
  SHA3_512("SHA3-512", 10, 64),
  SHAKE128("SHAKE128", 11, 32),
  SHAKE256("SHAKE256", 12, 64);

  private static final String NIST_HASH_ARC = "2.16.840.1.101.3.4.2.";

  private final String standardName;
  private final String plainName;
  private final int lastArc;
  private final int digestLength;

  PreHash(String standardName, int lastArc, int digestLength) {
    this.standardName = standardName;
    plainName = plain(standardName);
    this.lastArc = lastArc;
    this.digestLength = digestLength;
  }

  /**
   * Returns the function of a name. Letter case and hyphens do not matter, and SHA2-256 is SHA-256.
   */
  public static Optional<PreHash> named(String name) {
    String wanted = plain(name);
    return Arrays.stream(values()).filter(hash -> hash.plainName.equals(wanted)).findFirst();
  }

  /** Returns the DER of the function's OID, with its tag and length. */
  byte[] encodedOid() {
    return Der.oidOf(NIST_HASH_ARC + lastArc).encode();
  }

  int digestLength() {
    return digestLength;
  }

  MessageDigest newDigest() {
    return switch (this) {
      case SHAKE128 -> HashFunction.SHAKE128.newDigest(digestLength);
      case SHAKE256 -> HashFunction.SHAKE256.newDigest(digestLength);
      default -> HashFunction.ofJdk(standardName, Byte.SIZE * digestLength / 2);
    };
  }

  @Override
  public String toString() {
    return standardName;
  }

  private static String plain(String name) {
    return name.toUpperCase(Locale.ROOT).replace("SHA2-", "SHA").replace("-", "");
  }
}
