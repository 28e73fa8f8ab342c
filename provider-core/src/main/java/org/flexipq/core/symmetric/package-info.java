/** MACs, key derivation, AES with its modes and paddings, GCM and PBES2. */
@NullMarked
package org.flexipq.core.symmetric;

import org.jspecify.annotations.NullMarked;
