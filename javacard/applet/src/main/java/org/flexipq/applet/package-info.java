/**
 * XMSS^MT with SHA-256 on a Java Card 3.0.4, after Kagermeier's thesis. docs/schemes/javacard.md
 * has the commands.
 *
 * <p>The key needs no transactions. The {@code Counter} moves by one atomic store, and every other
 * persistent byte is a function of the key and a position, and is written to a slot whose old
 * content is not needed again. So a step that loses power is simply done again. Fields never change
 * after installation.
 *
 * <p>Read {@code XmssApplet} for the commands, then {@code SigningKey}, {@code Layer} for the tree
 * traversal, and {@code NodeRings} for where its nodes are stored.
 */
package org.flexipq.applet;
