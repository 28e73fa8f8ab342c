/** The part of the benchmarks that needs ZKB++'s package-private simulation. */
package org.flexipq.zk;
