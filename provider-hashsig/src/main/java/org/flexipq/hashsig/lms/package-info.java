/**
 * LMS and HSS: RFC 8554, with the further hashes of RFC 9858 and NIST SP 800-208, and the X.509
 * form of RFC 9802. LMS is one Merkle tree of one-time keys. HSS stacks up to eight levels of such
 * trees, and a single tree is treated as HSS with one level.
 *
 * <p>Beside RFC 8554, read {@code LmsParameters} (sections 4.1 and 5.1), {@code TreeHash} (the
 * hashed strings of section 9.1), {@code LmOts} (4), {@code LmsTree} (5.2 to 5.4.1, and appendix
 * A), {@code LmsPublicKey} (5.4.2), {@code HssForest} (6.1 and 6.2) and {@code HssPublicKey} (6.3).
 * {@code WholeChains} is the tuned path. The other classes name, encode and import keys.
 *
 * <p>The RFC numbers its <em>levels</em> from the top. The shared hypertree numbers the same trees'
 * <em>layers</em> from the bottom. Only {@code HssForest} translates between the two.
 */
@NullMarked
package org.flexipq.hashsig.lms;

import org.jspecify.annotations.NullMarked;
