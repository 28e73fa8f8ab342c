package org.flexipq.lattice.ntru;

import org.flexipq.core.math.BitOrder;

/** The three definitions of NTRUSVES, which do not interoperate. */
enum Family {
  /** Döring's thesis: p = 2 and a prime q, after the 2006 draft of IEEE P1363.1. */
  BINARY(2, BitOrder.MSB_FIRST, NtruRegistrar.BINARY_OID),

  /** IEEE 1363.1 and EESS #1, as Security Innovation's reference reads them. */
  EESS(3, BitOrder.MSB_FIRST, NtruRegistrar.EESS_OID),

  /** Bouncy Castle 1.80's variant, which differs from EESS in bit order and in how it draws r. */
  BC(3, BitOrder.LSB_FIRST, NtruRegistrar.BC_OID);

  private final int p;
  private final BitOrder order;
  private final String oid;

  Family(int p, BitOrder order, String oid) {
    this.p = p;
    this.order = order;
    this.oid = oid;
  }

  int p() {
    return p;
  }

  BitOrder order() {
    return order;
  }

  String oid() {
    return oid;
  }
}
