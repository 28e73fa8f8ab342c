/**
 * Hash functions, one message at a time or in batches.
 *
 * <p>Batches can run "in lanes": one array for each word of the state, one element for each
 * message, and one tiny loop for each step. HotSpot turns such loops into SIMD code with no flags,
 * but only while each stays small, sits in a method of its own and is called on long arrays. It
 * gives up silently, at a cost of 3 to 10 times, so measure any change on JDK 17 and the newest.
 */
@NullMarked
package org.flexipq.core.hash;

import org.jspecify.annotations.NullMarked;
