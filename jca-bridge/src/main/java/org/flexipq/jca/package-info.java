/**
 * The JCA provider. It names no scheme: there is one adapter for each engine type, which holds the
 * JCA's rules for it.
 */
@NullMarked
package org.flexipq.jca;

import org.jspecify.annotations.NullMarked;
