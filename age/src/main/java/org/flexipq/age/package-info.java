/**
 * Encrypted files in the format of age, as version 1 of its specification by C2SP defines it.
 * {@link org.flexipq.age.AgeFiles} encrypts and decrypts, and {@link org.flexipq.age.AgeKeys} reads
 * and writes keys as age's strings.
 *
 * <p>In age's terms, a public key is a <i>recipient</i>, and a private key is an <i>identity</i>.
 */
@NullMarked
package org.flexipq.age;

import org.jspecify.annotations.NullMarked;
