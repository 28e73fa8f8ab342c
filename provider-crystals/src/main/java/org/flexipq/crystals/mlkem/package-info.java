/**
 * ML-KEM, from FIPS 203, "Module-Lattice-Based Key-Encapsulation Mechanism Standard". Numbers of
 * sections and algorithms are that standard's. A name that ends in {@code Hat} is a value with a
 * hat there, which means that it has been transformed.
 *
 * <p>Read {@code MlKemSet} (section 8), then {@code MlKem} (sections 6 and 7), {@code KPke}
 * (section 5) and {@code Sampling} (section 4.2.2). The tuned arithmetic is in the classes whose
 * names end in {@code Lanes}.
 *
 * <p>Only the sampling of the public matrix takes a variable time. No secret decides a branch, an
 * index or a division.
 */
@NullMarked
package org.flexipq.crystals.mlkem;

import org.jspecify.annotations.NullMarked;
