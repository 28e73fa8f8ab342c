/**
 * NewHope with reconciliation, as in Alkim, Ducas, Pöppelmann and Schwabe, <i>Post-quantum key
 * exchange - a new hope</i> (USENIX Security 2016), with Bouncy Castle's encodings and its use of
 * randomness. Read {@code Exchange} first, then {@code Reconciliation}, and {@code NttLanes} for
 * the arithmetic. A polynomial is an {@code int[]} of 1,024 coefficients.
 */
@NullMarked
package org.flexipq.lattice.newhope;

import org.jspecify.annotations.NullMarked;
