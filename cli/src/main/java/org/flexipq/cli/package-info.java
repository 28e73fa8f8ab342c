/**
 * The {@code flexipq} command: one class for each verb. It names no scheme, except that the two
 * verbs for proofs use the API of ZKB++.
 *
 * <p>Read {@code Main}, {@code Dispatcher} and {@code Verb} first. {@code KeyFile} reads keys.
 * {@code OutputFiles} opens each output as an {@code AtomicFile}, and {@code KeyRewrite} replaces a
 * key file with one.
 */
@NullMarked
package org.flexipq.cli;

import org.jspecify.annotations.NullMarked;
