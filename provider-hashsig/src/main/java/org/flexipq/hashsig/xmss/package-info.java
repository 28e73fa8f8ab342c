/**
 * XMSS and XMSS^MT: RFC 8391, with the further hashes and the key derivation of NIST SP 800-208,
 * and the X.509 form of RFC 9802. XMSS is treated as XMSS^MT with one layer.
 *
 * <p>Beside the RFC, read {@code Address} (2.5), {@code KeyedHashes} (5.1), {@code Wots} (3.1),
 * {@code XmssTree} (4.1), {@code Hypertree} (4.2) and {@code XmssSignature}. Where the RFC hashes
 * one value, this code first plans all that are independent, and then hashes them as a batch.
 */
@NullMarked
package org.flexipq.hashsig.xmss;

import org.jspecify.annotations.NullMarked;
