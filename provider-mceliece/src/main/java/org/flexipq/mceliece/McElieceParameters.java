package org.flexipq.mceliece;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.math.BitOrder;
import org.jspecify.annotations.Nullable;

/**
 * A binary Goppa code of length n over GF(2^m) that corrects t errors, named like {@code
 * McEliece-m12-t64} or, if n is under 2^m, {@code McEliece-m13-t128-n6688}.
 *
 * <p>The set of a key of the original scheme ends in {@code -original}, and that of an old
 * library's Kobara-Imai key in {@code -fp} or {@code -bc}. Every set is labelled legacy.
 */
public final class McElieceParameters implements ParameterSet {
  private static final Pattern NAME =
      Pattern.compile(
          "McEliece-m(\\d{1,2})-t(\\d{1,4})(?:-n(\\d{1,5}))?(-original|-fp|-bc)?",
          Pattern.CASE_INSENSITIVE);

  private final int m;
  private final int t;
  private final int n;
  private final KeyPurpose form;

  /** Refuses sizes that give no code with an {@link IllegalArgumentException}. */
  McElieceParameters(int m, int t, int n, KeyPurpose form) {
    if (m < BinaryField.MIN_DEGREE || m > BinaryField.MAX_DEGREE) {
      throw new IllegalArgumentException("m is " + m + ", not from 4 to 13");
    }
    if (n < 0 || n > 1 << m || n % 8 != 0) {
      throw new IllegalArgumentException("n is " + n + ", not a multiple of 8 up to 2^m");
    }
    if (t < 2 || t > (n - 8) / m) {
      throw new IllegalArgumentException("t is " + t + ", not from 2 to (n - 8) / m");
    }
    this.m = m;
    this.t = t;
    this.n = n;
    this.form = form;
  }

  /**
   * Returns the set of full length, 2^m.
   *
   * @throws IllegalArgumentException unless m is from 4 to 13, and t from 2 to (2^m - 8) / m
   */
  public static McElieceParameters of(int m, int t) {
    return of(m, t, 1 << m);
  }

  /**
   * Returns a shortened set.
   *
   * @throws IllegalArgumentException unless m is from 4 to 13, n is a multiple of 8 up to 2^m, and
   *     t is from 2 to (n - 8) / m
   */
  public static McElieceParameters of(int m, int t, int n) {
    return new McElieceParameters(m, t, n, KeyPurpose.FLEXIPQ);
  }

  static McElieceParameters parse(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          name + " is not a name like McEliece-m12-t64 or McEliece-m13-t128-n6688");
    }
    int m = Integer.parseInt(parts.group(1));
    int n = parts.group(3) == null ? 1 << m : Integer.parseInt(parts.group(3));
    KeyPurpose form = KeyPurpose.withSuffix(requireNonNullElse(parts.group(4), ""));
    return new McElieceParameters(m, Integer.parseInt(parts.group(2)), n, form);
  }

  /** Parses the name of a set of one of the two schemes. A name without a suffix suits both. */
  static ParameterSet ofAlgorithm(String algorithm, String name) {
    McElieceParameters set = parse(name);
    if (set.form != KeyPurpose.FLEXIPQ && !set.form.algorithm().equals(algorithm)) {
      throw new IllegalArgumentException(name + " is not a set of " + algorithm);
    }
    return set;
  }

  /** Returns the degree of the field. */
  public int m() {
    return m;
  }

  /** Returns the number of errors. */
  public int t() {
    return t;
  }

  /** Returns the length of the code. */
  public int n() {
    return n;
  }

  /** Returns the dimension of the code, n - mt. */
  public int k() {
    return n - m * t;
  }

  KeyPurpose form() {
    return form;
  }

  McElieceParameters in(KeyPurpose other) {
    return new McElieceParameters(m, t, n, other);
  }

  @Override
  public String name() {
    return "McEliece-m" + m + "-t" + t + (n == 1 << m ? "" : "-n" + n) + form.suffix;
  }

  @Override
  public SecurityLabel label() {
    return AttackCost.of(this);
  }

  @Override
  public int publicKeySize() {
    return k() * BitOrder.size(form == KeyPurpose.ORIGINAL ? n : m * t, 1);
  }

  /** Returns n / 8. A Kobara-Imai ciphertext is longer if its message does not fit in that. */
  @Override
  public int outputSize() {
    return n / 8;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof McElieceParameters set && name().equals(set.name());
  }

  @Override
  public int hashCode() {
    return name().hashCode();
  }

  @Override
  public String toString() {
    return name();
  }
}
