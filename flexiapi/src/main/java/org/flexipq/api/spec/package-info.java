/** The parameter and key specs that the JCA lacks. */
@NullMarked
package org.flexipq.api.spec;

import org.jspecify.annotations.NullMarked;
