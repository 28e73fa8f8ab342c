package org.flexipq.lattice.ntru;

/**
 * A sum of rotated copies of a polynomial a, as the sparse multiplications build it. The
 * <i>pattern</i> of a distance d is (1 + X^-d) a. Adding X^i times that pattern accounts for two
 * ones of the other factor at once, at the degrees i and i - d.
 */
interface RotationSum {
  /**
   * Chooses the row that {@link #add} adds: the pattern of this distance, which costs N additions,
   * or a itself if the distance is 0.
   */
  void choose(int distance);

  /** Adds X^degree times the chosen row, which costs N additions. */
  void add(int degree);
}
