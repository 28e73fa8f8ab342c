/**
 * SPHINCS-256 (Bernstein and others, "SPHINCS: practical stateless hash-based signatures"). It is
 * not SPHINCS+, and shares no format with FIPS 205.
 *
 * <p>Start at {@code SphincsSignature}. It signs with {@code Horst}, and certifies that key through
 * {@code HypertreeLayers}. A node is eight little-endian words. Signing works on whole {@code
 * NodeGrid}s of nodes in lanes; verifying hashes one node at a time, in {@code NodeHashes}.
 */
@NullMarked
package org.flexipq.hashsig.sphincs;

import org.jspecify.annotations.NullMarked;
