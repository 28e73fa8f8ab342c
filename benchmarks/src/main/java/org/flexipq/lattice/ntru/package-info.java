/** The part of the benchmarks that needs NTRU's package-private kernels. */
package org.flexipq.lattice.ntru;
