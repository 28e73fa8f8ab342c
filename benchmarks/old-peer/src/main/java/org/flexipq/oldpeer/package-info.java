/**
 * The benchmarks' calls to Bouncy Castle 1.80. They run in a class loader of their own, so each
 * class offers a static {@code task(set, operation)} that mentions only the JDK's types.
 */
package org.flexipq.oldpeer;
