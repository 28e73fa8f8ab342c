package org.flexipq.lattice.ntru;

/** A sum of rotated copies of a polynomial a, and of its patterns. */
interface RotationSum {
  /** Makes the row a[j] + a[j + distance], for N additions; or a itself, for distance 0. */
  void choose(int distance);

  /** Adds X^degree times the chosen row, for N additions. */
  void add(int degree);
}
