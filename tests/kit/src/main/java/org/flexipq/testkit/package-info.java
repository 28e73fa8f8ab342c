/** What the tests of several modules share. No library depends on it. */
@NullMarked
package org.flexipq.testkit;

import org.jspecify.annotations.NullMarked;
