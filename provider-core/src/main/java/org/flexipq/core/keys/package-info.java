/**
 * The keys, key factory and key pair generator of every scheme whose keys are strings of bytes.
 *
 * <p>A scheme writes one class, a {@link org.flexipq.core.keys.KeySet}, which generates and checks
 * raw keys and chooses their {@link org.flexipq.core.keys.Envelope}. Its declaration then names
 * {@link org.flexipq.core.keys.NamedKeyPairGenerator} and {@link
 * org.flexipq.core.keys.NamedKeyFactory} as its engines. The classes are called "named", as the
 * JDK's are, because each key belongs to a parameter set that has a name.
 */
@NullMarked
package org.flexipq.core.keys;

import org.jspecify.annotations.NullMarked;
