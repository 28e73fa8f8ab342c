/**
 * Tests that no index is released twice, with real keys of each stateful scheme. They live in this
 * module to have the schemes on their path, and in this package to make the disk fail.
 */
@NullMarked
package org.flexipq.api.state;

import org.jspecify.annotations.NullMarked;
