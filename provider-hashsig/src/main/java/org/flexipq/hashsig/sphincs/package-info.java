/**
 * SPHINCS-256 (Bernstein and others, "SPHINCS: practical stateless hash-based signatures"). It is
 * not SPHINCS+, and shares no format with FIPS 205.
 *
 * <p>Start at {@code SphincsSignature}. A node is eight little-endian words. Signing works on whole
 * {@code NodeGrid}s of nodes in lanes; verifying works on one at a time.
 */
@NullMarked
package org.flexipq.hashsig.sphincs;

import org.jspecify.annotations.NullMarked;
