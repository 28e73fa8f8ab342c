/**
 * CMSS (chapter 3 of Döring, "On the Theory and Practice of Quantum-Immune Cryptography"), with the
 * bytes of FlexiProvider 1.7 where the two differ.
 *
 * <p>A main tree certifies 2^h subtrees, whose leaves sign messages. {@code Winternitz} is the
 * one-time signature, {@code OneTimeSeeds} gives its keys, and a {@code StartingPoint} is the index
 * from which a private key has them.
 */
@NullMarked
package org.flexipq.cmss;

import org.jspecify.annotations.NullMarked;
