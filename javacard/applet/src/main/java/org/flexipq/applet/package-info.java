/**
 * XMSS^MT with SHA-256 on a Java Card 3.0.4, after Kagermeier's thesis. docs/javacard.md has the
 * commands.
 *
 * <p>The key needs no transactions. The {@code Counter} moves by one atomic store, and every other
 * persistent byte is a function of the key and a position, in a slot that nothing needs meanwhile.
 * So a step that loses power is simply done again. Fields never change after installation.
 */
package org.flexipq.applet;
