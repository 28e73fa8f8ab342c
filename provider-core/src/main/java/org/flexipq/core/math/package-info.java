/** Arithmetic and packing in which no value decides a branch or an index. Not for applications. */
@NullMarked
package org.flexipq.core.math;

import org.jspecify.annotations.NullMarked;
