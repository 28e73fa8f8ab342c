/**
 * Merkle trees, whatever hashes them. Nodes are public, and a function of the key alone: they are a
 * cache, never state.
 *
 * <p>A level is one array of nodes, left to right. Leaves have height 0, and a node's number counts
 * from the left of its whole tree.
 */
@NullMarked
package org.flexipq.core.merkle;

import org.jspecify.annotations.NullMarked;
