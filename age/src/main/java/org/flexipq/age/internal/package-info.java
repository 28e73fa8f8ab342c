/**
 * The age format, for this module and the command. Nothing here is exported.
 *
 * <p>A file is a {@code Header} and a payload. The header has a {@code Stanza} for each recipient,
 * which wraps the one <i>file key</i>. The payload is the data, in chunks under a key that is
 * derived from the file key. <i>Armor</i> is the whole file in Base64.
 *
 * <p>Start with {@code Encryptor} and {@code Decryptor}. The two types of stanza are in {@code
 * Hybrid} and {@code X25519Identity}, and keys as text are in {@code KeyStrings}.
 */
@NullMarked
package org.flexipq.age.internal;

import org.jspecify.annotations.NullMarked;
