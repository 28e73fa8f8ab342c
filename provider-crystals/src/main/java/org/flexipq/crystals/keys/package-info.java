/**
 * The private keys of ML-KEM and ML-DSA, which are stored as a seed, as the expanded key, or as
 * both. A scheme's sets implement {@link org.flexipq.crystals.keys.SeededSet}, and its engines work
 * with an {@link org.flexipq.crystals.keys.ExpandedKey}, whichever form was stored.
 */
@NullMarked
package org.flexipq.crystals.keys;

import org.jspecify.annotations.NullMarked;
