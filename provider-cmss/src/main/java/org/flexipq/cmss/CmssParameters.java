package org.flexipq.cmss;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.VariableSignatureSize;
import org.flexipq.core.merkle.WinternitzDigits;

/**
 * One of the 16 variants, and the height of both trees.
 *
 * @param variant FlexiProvider's number for the variant, from 1 to 16, in order of hash and then w
 * @param height the height of each tree. It is 0 in a decoded public key, whose encoding omits it
 */
record CmssParameters(int variant, int height) implements VariableSignatureSize {
  static final int TALLEST = 20;
  static final int USUAL_HEIGHT = 10;
  static final List<String> HASHES = List.of("SHA1", "SHA256", "SHA384", "SHA512");
  static final CmssParameters DEFAULT = new CmssParameters(6, USUAL_HEIGHT);

  private static final List<String> JDK_HASHES = List.of("SHA-1", "SHA-256", "SHA-384", "SHA-512");
  private static final Pattern NAME =
      Pattern.compile("CMSS-(SHA1|SHA256|SHA384|SHA512)-W([1-4])(?:-2X(\\d\\d?))?");

  /** Throws {@link IllegalArgumentException}, with the reason, if no set has this name. */
  static CmssParameters named(String name) {
    Matcher parts = NAME.matcher(name.toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new IllegalArgumentException("no parameter set is named " + name);
    }
    int variant = 4 * HASHES.indexOf(parts.group(1)) + Integer.parseInt(parts.group(2));
    CmssParameters withoutHeight = new CmssParameters(variant, 0);
    return parts.group(3) == null
        ? withoutHeight
        : withoutHeight.withHeight(Integer.parseInt(parts.group(3)));
  }

  CmssParameters withHeight(int other) {
    if (other < 1 || other > TALLEST) {
      throw new IllegalArgumentException("the height is " + other + ", not from 1 to " + TALLEST);
    }
    return new CmssParameters(variant, other);
  }

  String hash() {
    return HASHES.get((variant - 1) / 4);
  }

  String jdkHash() {
    return JDK_HASHES.get((variant - 1) / 4);
  }

  /** Returns the bytes in a digest, a node and a seed. */
  int n() {
    return variant <= 4 ? 20 : 16 + 16 * ((variant - 1) / 4);
  }

  /** Returns the bits in a digit. */
  int w() {
    return (variant - 1) % 4 + 1;
  }

  /** Returns the digits that a one-time key signs. */
  WinternitzDigits digits() {
    return new WinternitzDigits(WinternitzDigits.Convention.CMSS, n(), w());
  }

  /** Returns the chains in a one-time key: the digits in a digest, and in its checksum. */
  int t() {
    return digits().count();
  }

  @Override
  public OptionalLong maxSignatures() {
    return OptionalLong.of(capacity());
  }

  long capacity() {
    return 1L << (2 * height);
  }

  int subtreeOf(long index) {
    return (int) (index >> height);
  }

  int leafOf(long index) {
    return (int) index & ((1 << height) - 1);
  }

  @Override
  public String name() {
    return "CMSS-" + hash() + "-w" + w() + (height == 0 ? "" : "-2x" + height);
  }

  /** One collision forges a signature, so the label gives the cost of finding a collision. */
  @Override
  public SecurityLabel label() {
    boolean broken = variant <= 4;
    return new SecurityLabel(
        broken ? 61 : 4 * n(),
        broken ? SecurityLabel.Status.LEGACY : SecurityLabel.Status.RESEARCH,
        "needs collision resistance");
  }

  @Override
  public int publicKeySize() {
    return n();
  }

  @Override
  public int outputSize() {
    return 2 * (Integer.BYTES + n() * (t() + (height == 0 ? TALLEST : height)));
  }

  @Override
  public String toString() {
    return name();
  }
}
