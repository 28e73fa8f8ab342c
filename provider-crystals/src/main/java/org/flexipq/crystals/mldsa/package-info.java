/**
 * ML-DSA, from FIPS 204, "Module-Lattice-Based Digital Signature Standard". Programs reach it by
 * its algorithm names, and need this package only for {@link
 * org.flexipq.crystals.mldsa.ExternalMu}.
 *
 * <p>Numbers of sections and algorithms are that standard's. A name that ends in {@code Hat} is a
 * value with a hat there, which means that it has been transformed. Read {@code MlDsaSet} (section
 * 4), then {@code KeyGeneration}, {@code Signing} and {@code Verification} (section 6), and {@code
 * Encodings} and {@code Sampling} (sections 7.2 and 7.3). The arithmetic is in the classes whose
 * names end in {@code Lanes}, and in {@code ShortSecret}.
 *
 * <p>The time of signing shows the number of rounds, the test that ended each, and which candidates
 * the samplers skipped. The standard allows that, as it tells nothing of s1 and s2. No other secret
 * decides a branch, an index or a division.
 */
@NullMarked
package org.flexipq.crystals.mldsa;

import org.jspecify.annotations.NullMarked;
