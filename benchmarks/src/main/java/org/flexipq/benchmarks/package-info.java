/**
 * JMH benchmarks. Each has a parameter {@code subject}, whose first value is the baseline that
 * {@link org.flexipq.benchmarks.Main} divides by.
 */
@NullMarked
package org.flexipq.benchmarks;

import org.jspecify.annotations.NullMarked;
