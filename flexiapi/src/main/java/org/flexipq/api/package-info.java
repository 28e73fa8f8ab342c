/**
 * The FlexiAPI: a {@link org.flexipq.api.Registry} of algorithms, and one engine class for each
 * cryptographic service. Applications call an engine's public methods; a scheme implements its
 * protected ones. Keys, specs and exceptions are the JCA's types.
 *
 * <p>The Registry and keys are thread-safe. Engines are not.
 */
@NullMarked
package org.flexipq.api;

import org.jspecify.annotations.NullMarked;
