/**
 * SLH-DSA (FIPS 205), with the keys of RFC 9909. Sections and algorithms are those of FIPS 205.
 *
 * <p>In the standard's order, read {@code Address} (section 4), {@code Wots} (5), {@code Xmss} (6
 * and 7), {@code Fors} (8), {@code SlhDsa} and {@code SlhDsaSignature} (9), the shared {@code
 * FipsSignature} (10), and {@code SlhDsaSet} and {@code Hashes} (11).
 *
 * <p>The standard computes each node by recursion. Here {@code MerkleTrees} computes a whole level
 * at a time, so that {@code BatchHashes} can hash it in lanes. Values that lie side by side, such
 * as the nodes of a level, are one array with n bytes for each.
 */
@NullMarked
package org.flexipq.hashsig.slhdsa;

import org.jspecify.annotations.NullMarked;
