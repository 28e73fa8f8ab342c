/**
 * X-Wing, from Connolly, Schwabe and Westerbaan, "X-Wing: general-purpose hybrid post-quantum KEM",
 * an Internet-Draft. It joins ML-KEM-768 and X25519, and its secret is safe while either is. HPKE
 * and age call it MLKEM768-X25519. Start with {@code XWing}.
 */
@NullMarked
package org.flexipq.crystals.xwing;

import org.jspecify.annotations.NullMarked;
