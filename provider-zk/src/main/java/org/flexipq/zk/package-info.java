/**
 * ZKB++, from Goldfeder, Chase and Zaverucha, "Efficient post-quantum zero-knowledge and
 * signatures", and Picnic. To prove, give a {@link org.flexipq.zk.Statement} about a {@link
 * org.flexipq.zk.Circuit} to a {@link org.flexipq.zk.ProofSystem}.
 *
 * <p>In the source, read {@code MpcSimulation} first: it runs the parties of up to 64 repetitions,
 * one in each bit of a word, on a {@code Computation}. {@code Prover} and {@code ParsedProof} put
 * proofs together and take them apart. Bit i of a byte string is bit 7 - i mod 8 of byte i / 8.
 */
@NullMarked
package org.flexipq.zk;

import org.jspecify.annotations.NullMarked;
