/** X25519, which X-Wing and age's classical recipients share. */
@NullMarked
package org.flexipq.core.curve;

import org.jspecify.annotations.NullMarked;
