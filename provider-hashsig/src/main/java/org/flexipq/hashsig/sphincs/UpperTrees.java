package org.flexipq.hashsig.sphincs;

import static org.flexipq.hashsig.sphincs.SphincsParameters.LAYERS;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Caches the 33 trees of a key's top two layers, whose nodes are public. Thread-safe. */
final class UpperTrees {
  private final Map<Long, int[][]> kept = new ConcurrentHashMap<>();

  /** Returns a tree of any layer, and builds it unless it is cached. */
  int[][] tree(HypertreeLayers layers, int layer, long number) {
    return layer < LAYERS - 2
        ? layers.tree(layer, number)
        : kept.computeIfAbsent(number * LAYERS + layer, unused -> layers.tree(layer, number));
  }
}
