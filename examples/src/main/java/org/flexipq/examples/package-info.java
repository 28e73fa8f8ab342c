/** Short programs that the build runs. The docs quote what is between their marker comments. */
@NullMarked
package org.flexipq.examples;

import org.jspecify.annotations.NullMarked;
