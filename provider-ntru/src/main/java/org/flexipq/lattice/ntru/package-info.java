/**
 * NTRUSVES: NTRU encryption with SVES-3 padding, in three families that do not interoperate.
 *
 * <p>Read {@code Sves} first, which is the scheme, and {@code Family} for where the three differ.
 * Encryption pads the message into a {@code MessageBlock}, derives r from a {@code BlindingSeed},
 * and adds a {@code MessageMask}. Decryption starts in {@code PrivatePolynomial}.
 *
 * <p>{@code Ring} is the arithmetic, {@code RowLanes} its kernel, and {@code SparseSchedules} the
 * sparse multiplications of Döring's thesis, <i>On the Theory and Practice of Quantum-Immune
 * Cryptography</i>, chapter 4. A polynomial is an {@code int[]} of N coefficients, the constant one
 * first.
 */
@NullMarked
package org.flexipq.lattice.ntru;

import org.jspecify.annotations.NullMarked;
