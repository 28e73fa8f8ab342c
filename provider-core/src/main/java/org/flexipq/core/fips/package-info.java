/**
 * The external interface that NIST gives its signatures (FIPS 204, section 5; FIPS 205, section
 * 10), apart from their mathematics: contexts, pre-hashing, hedging, and a second OID for each
 * parameter set.
 *
 * <p>A scheme's sets implement {@link org.flexipq.core.fips.FipsSet}, and its engine extends {@link
 * org.flexipq.core.fips.FipsSignature}. It is declared twice, as a pure family and as a pre-hash
 * one, and {@link org.flexipq.core.fips.FipsKeyFactory} reads the keys of both.
 */
@NullMarked
package org.flexipq.core.fips;

import org.jspecify.annotations.NullMarked;
