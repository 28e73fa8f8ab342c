/**
 * McEliece's cipher on binary Goppa codes, original and with Kobara and Imai's conversion γ, as in
 * chapter 5 of Döring, "On the Theory and Practice of Quantum-Immune Cryptography".
 *
 * <p>Every set is legacy, since an attack of 2026 on its keys: do not use McEliece for new data.
 *
 * <p>Read {@code GoppaCode} first, then {@code KobaraImai} or {@code OriginalScheme}. {@code
 * SlicedDecoder} and {@code Patterson} find errors, and {@code ErrorCoding} encodes bytes as
 * errors, through {@code ConstantWeight}. {@code AttackCost} gives the labels. No secret decides a
 * branch or an address, except in {@code Patterson} and its {@code Polynomials}.
 */
@NullMarked
package org.flexipq.mceliece;

import org.jspecify.annotations.NullMarked;
