/** What FlexiPQ's own modules share. It is not API: any release may change it. */
@NullMarked
package org.flexipq.api.internal;

import org.jspecify.annotations.NullMarked;
