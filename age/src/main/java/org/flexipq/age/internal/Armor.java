package org.flexipq.age.internal;

/**
 * The layout of an armored file, which is a strict form of PEM (RFC 7468). Between its two marks is
 * the binary file in Base64 with padding. Only the last line of that may be short.
 */
final class Armor {
  static final String BEGIN = "-----BEGIN AGE ENCRYPTED FILE-----";
  static final String END = "-----END AGE ENCRYPTED FILE-----";

  /** The characters in a full line. */
  static final int COLUMNS = 64;

  /** The bytes that a full line holds, at three for every four characters. */
  static final int LINE_BYTES = COLUMNS / 4 * 3;

  private Armor() {}
}
