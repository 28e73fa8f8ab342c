/** The {@code flexipq} command: one class for each verb. It names no scheme. */
@NullMarked
package org.flexipq.cli;

import org.jspecify.annotations.NullMarked;
