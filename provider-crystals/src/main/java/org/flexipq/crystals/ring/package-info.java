/**
 * What the polynomials of ML-KEM and ML-DSA have in common: their packing into bytes, and the order
 * in which their transforms work.
 *
 * <p>In both schemes, a <i>vector</i> is one {@code int[]} that holds its polynomials one after
 * another, with 256 coefficients each. A single polynomial is a vector of length one.
 */
@NullMarked
package org.flexipq.crystals.ring;

import org.jspecify.annotations.NullMarked;
