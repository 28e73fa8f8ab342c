/** Registers the classical algorithms. Most wrap the JDK's, which use the CPU's instructions. */
@NullMarked
package org.flexipq.core;

import org.jspecify.annotations.NullMarked;
