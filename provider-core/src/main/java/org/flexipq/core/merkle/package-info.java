/**
 * What the hash-based signature schemes share: Merkle trees, hypertrees, stateful keys and
 * Winternitz digits. Nodes are public, and they depend on the key alone. So they are a cache that
 * can be rebuilt, and never state that must be kept.
 *
 * <p>A stateful scheme implements {@link TreeHasher} for the nodes of one tree and {@link
 * WipeableForest} for all trees of a key, and its private key extends {@link HypertreeKey}.
 *
 * <p>To read the package, start with {@link Hypertree}, which joins the layers. Each of its trees
 * is a {@link CachedTree}, which a {@code LevelBuilder} computes. For a small heap, each is a
 * {@code LogarithmicTree} instead, which a {@code BdsSetup} starts and a {@code Bds} walks. {@link
 * Workers} spreads long work over the cores, and {@link SharedTrees} gives a key that is loaded
 * again the hypertree that it had.
 *
 * <p>A <em>level</em> is one array of nodes, from left to right. Leaves have height 0. A node's
 * <em>number</em> counts from the left of its whole tree, among the nodes of its height.
 */
@NullMarked
package org.flexipq.core.merkle;

import org.jspecify.annotations.NullMarked;
