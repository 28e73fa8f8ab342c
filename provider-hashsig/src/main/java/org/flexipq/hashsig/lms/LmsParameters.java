package org.flexipq.hashsig.lms;

import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import org.flexipq.core.merkle.WinternitzDigits;

/**
 * The parameters of one tree and of its one-time keys (RFC 8554, sections 4.1 and 5.1).
 *
 * @param h the height, so that the tree has 2^h one-time keys
 * @param w the bits in a Winternitz digit, so that a chain has 2^w - 1 steps
 */
record LmsParameters(HashFamily family, int h, int w) {
  /** The bytes in I, the identifier of a tree. */
  static final int IDENTIFIER_SIZE = 16;

  // Typecodes run through the heights, or through the values of w, of one family after another.
  private static final List<HashFamily> FAMILIES = List.of(HashFamily.values());
  private static final List<Integer> HEIGHTS = List.of(5, 10, 15, 20, 25);
  private static final List<Integer> WIDTHS = List.of(1, 2, 4, 8);
  private static final int FIRST_LMS_TYPE = 5;
  private static final int FIRST_OTS_TYPE = 1;

  LmsParameters {
    if (!HEIGHTS.contains(h)) {
      throw new IllegalArgumentException("an LMS tree is 5, 10, 15, 20 or 25 high, not " + h);
    }
    if (!WIDTHS.contains(w)) {
      throw new IllegalArgumentException("w is 1, 2, 4 or 8 in LMS, not " + w);
    }
  }

  /** Returns all 80 sets. */
  static List<LmsParameters> all() {
    List<LmsParameters> all = new ArrayList<>();
    for (HashFamily family : FAMILIES) {
      for (int h : HEIGHTS) {
        for (int w : WIDTHS) {
          all.add(new LmsParameters(family, h, w));
        }
      }
    }
    return all;
  }

  /** Returns the parameters with these two typecodes, which must be of one family. */
  static LmsParameters ofTypes(int lmsType, int otsType) throws InvalidKeySpecException {
    int lms = position("LMS", lmsType, FIRST_LMS_TYPE, HEIGHTS.size());
    int ots = position("LM-OTS", otsType, FIRST_OTS_TYPE, WIDTHS.size());
    if (lms / HEIGHTS.size() != ots / WIDTHS.size()) {
      throw new InvalidKeySpecException(
          "its LMS type " + lmsType + " and LM-OTS type " + otsType + " have different hashes");
    }
    return new LmsParameters(
        FAMILIES.get(lms / HEIGHTS.size()),
        HEIGHTS.get(lms % HEIGHTS.size()),
        WIDTHS.get(ots % WIDTHS.size()));
  }

  int lmsType() {
    return FIRST_LMS_TYPE + FAMILIES.indexOf(family) * HEIGHTS.size() + HEIGHTS.indexOf(h);
  }

  int otsType() {
    return FIRST_OTS_TYPE + FAMILIES.indexOf(family) * WIDTHS.size() + WIDTHS.indexOf(w);
  }

  int n() {
    return family.n();
  }

  /** Returns the digits coef(Q || Cksm(Q), i, w) that a one-time key signs (section 4.4). */
  WinternitzDigits digits() {
    return new WinternitzDigits(WinternitzDigits.Convention.STANDARD, n(), w);
  }

  /** Returns the chains in a one-time key: the digits in a digest, and in its checksum. */
  int p() {
    return digits().count();
  }

  /** Returns 2^w - 1, the position of a chain's public end. Its secret start has position 0. */
  int chainEnd() {
    return (1 << w) - 1;
  }

  int leafCount() {
    return 1 << h;
  }

  /**
   * Returns how many hashes the chains of so many leaves take, which is nearly their whole cost.
   */
  long chainHashes(long leaves) {
    return leaves * p() * (chainEnd() + 1);
  }

  /** Tells whether so many leaves take 2^27 hashes. That is about ten seconds of SHA-256. */
  boolean takesLong(long leaves) {
    return chainHashes(leaves) >= 1 << 27;
  }

  /** Returns the bytes in {@code lmsType || otsType || I || T[1]} (section 5.3). */
  static int publicKeySize(HashFamily family) {
    return 2 * Integer.BYTES + IDENTIFIER_SIZE + family.n();
  }

  int publicKeySize() {
    return publicKeySize(family);
  }

  /** Returns the bytes in {@code q || otsType || C || y || lmsType || path} (section 5.4). */
  int signatureSize() {
    return 3 * Integer.BYTES + n() + p() * n() + pathSize();
  }

  /** Returns the bytes in an authentication path. */
  int pathSize() {
    return h * n();
  }

  /** Returns the place of a typecode among all of its kind, counted from 0. */
  private static int position(String kind, int type, int firstType, int typesInAFamily)
      throws InvalidKeySpecException {
    if (type < firstType || type >= firstType + FAMILIES.size() * typesInAFamily) {
      throw new InvalidKeySpecException(
          "its " + kind + " type, " + Integer.toUnsignedString(type) + ", is not known");
    }
    return type - firstType;
  }
}
