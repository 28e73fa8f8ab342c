/** Keys that are short strings of bytes, as those of all schemes in this module are. */
@NullMarked
package org.flexipq.zk.keys;

import org.jspecify.annotations.NullMarked;
