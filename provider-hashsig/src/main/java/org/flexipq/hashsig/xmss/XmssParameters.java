package org.flexipq.hashsig.xmss;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.merkle.WinternitzDigits;
import org.jspecify.annotations.Nullable;

/**
 * A parameter set of XMSS or XMSS^MT: one of the 77 that RFC 8391 or SP 800-208 defines, or a free
 * shape.
 *
 * <p>Names follow the RFC, as in {@code XMSS-SHA2_10_256} and {@code XMSSMT-SHAKE256_40/8_192},
 * with {@code -w4} at the end if w = 4. A free shape is labelled <em>research</em>.
 */
public final class XmssParameters implements ParameterSet {
  private static final int TALLEST_TREE = 24;
  private static final int TALLEST_HYPERTREE = 62;
  private static final Pattern NAME =
      Pattern.compile("XMSS(MT)?-(\\w+)_(\\d\\d?)(?:/(\\d\\d?))?_(\\d{3})(-W4)?");

  private final Variant variant;
  private final XmssHash hash;
  private final int height;
  private final int layers;
  private final int w;
  private final WinternitzDigits digits;
  private final String name;

  XmssParameters(Variant variant, XmssHash hash, int height, int layers, int w) {
    if (layers < 1 || height < layers || height % layers != 0) {
      throw new IllegalArgumentException(
          "a height of " + height + " does not divide into " + layers + " layers");
    }
    if (height / layers > TALLEST_TREE || height > TALLEST_HYPERTREE) {
      throw new IllegalArgumentException(
          "the height is over the limit of %d for a tree or %d in all"
              .formatted(TALLEST_TREE, TALLEST_HYPERTREE));
    }
    if (variant == Variant.XMSS && layers != 1) {
      throw new IllegalArgumentException("XMSS has one layer");
    }
    if (w != 4 && w != 16) {
      throw new IllegalArgumentException("w is 4 or 16, not " + w);
    }
    this.variant = variant;
    this.hash = hash;
    this.height = height;
    this.layers = layers;
    this.w = w;
    int lgW = Integer.numberOfTrailingZeros(w);
    digits = new WinternitzDigits(WinternitzDigits.Convention.STANDARD, hash.n(), lgW);
    String shape = variant == Variant.XMSS ? Integer.toString(height) : height + "/" + layers;
    name = variant.setName(hash, shape) + (w == 4 ? "-w4" : "");
  }

  /**
   * Returns an XMSS set for 2^height signatures, with w = 16.
   *
   * @throws IllegalArgumentException unless the height is from 1 to 24
   */
  public static XmssParameters xmss(XmssHash hash, int height) {
    return new XmssParameters(Variant.XMSS, hash, height, 1, 16);
  }

  /**
   * Returns an XMSS^MT set for 2^height signatures, with w = 16.
   *
   * @throws IllegalArgumentException unless the height is at most 62, and divides into layers of at
   *     most 24
   */
  public static XmssParameters xmssMt(XmssHash hash, int height, int layers) {
    return new XmssParameters(Variant.XMSSMT, hash, height, layers, 16);
  }

  /**
   * Returns the set with another Winternitz parameter. With 4, chains take 40% of the hashing, and
   * twice the space.
   *
   * @throws IllegalArgumentException unless w is 4 or 16
   */
  public XmssParameters withW(int w) {
    return new XmssParameters(variant, hash, height, layers, w);
  }

  /** Throws {@link IllegalArgumentException}, with the reason, if no set has this name. */
  static XmssParameters named(String name) {
    Matcher parts = NAME.matcher(name.toUpperCase(Locale.ROOT));
    if (parts.matches() && (parts.group(1) == null) == (parts.group(4) == null)) {
      for (XmssHash hash : XmssHash.values()) {
        if (hash.name().equals(parts.group(2) + "_" + parts.group(5))) {
          int height = Integer.parseInt(parts.group(3));
          XmssParameters set =
              parts.group(1) == null
                  ? xmss(hash, height)
                  : xmssMt(hash, height, Integer.parseInt(parts.group(4)));
          return parts.group(6) == null ? set : set.withW(4);
        }
      }
    }
    throw new IllegalArgumentException("no parameter set is named " + name);
  }

  /** Returns the hash function. */
  public XmssHash hash() {
    return hash;
  }

  /** Returns h, the height of all layers together. */
  public int height() {
    return height;
  }

  /** Returns d, the number of layers. */
  public int layers() {
    return layers;
  }

  /** Returns the Winternitz parameter. */
  public int w() {
    return w;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public SecurityLabel label() {
    return new SecurityLabel(
        hash.securityBits(),
        id() == 0 ? SecurityLabel.Status.RESEARCH : SecurityLabel.Status.STANDARD);
  }

  @Override
  public int publicKeySize() {
    return Integer.BYTES + 2 * n();
  }

  @Override
  public int outputSize() {
    return indexSize() + n() + layers * layerSize();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof XmssParameters set && name.equals(set.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  Variant variant() {
    return variant;
  }

  /** Returns the standards' number for this set, or 0 for a free shape. */
  int id() {
    return variant.standardSets().indexOf(name) + 1;
  }

  int n() {
    return hash.n();
  }

  int treeHeight() {
    return height / layers;
  }

  /** Returns the leaf within its tree, for an index or for the number of a tree one layer down. */
  int leafOf(long number) {
    return (int) (number & ((1L << treeHeight()) - 1));
  }

  @Override
  public OptionalLong maxSignatures() {
    return OptionalLong.of(capacity());
  }

  /** Returns the number of one-time keys. */
  long capacity() {
    return 1L << height;
  }

  int indexSize() {
    return variant == Variant.XMSS ? 4 : (height + 7) / 8;
  }

  /** Returns the base-w digits that WOTS+ signs (RFC 8391, section 3.1.1). */
  WinternitzDigits digits() {
    return digits;
  }

  /** Returns the chains in a one-time key: the digits in a digest, and in its checksum. */
  int len() {
    return digits.count();
  }

  /** Returns the bytes that one layer adds to a signature: the chains, then the path. */
  int layerSize() {
    return (len() + treeHeight()) * n();
  }
}
