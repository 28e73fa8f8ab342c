/**
 * Hash functions, one message at a time or many at once. A scheme picks by its need:
 *
 * <ul>
 *   <li>{@link HashFunction} gives the digest of one message.
 *   <li>{@link Sponge} is a SHAKE whose output is read step by step.
 *   <li>{@link PrefixedHash} hashes short messages that start alike, one after another.
 *   <li>{@link BatchHasher} hashes a {@link Batch}: many messages of one length, in one array.
 *   <li>{@link HashChains} walks the chains of many one-time keys.
 *   <li>{@link Sponges} runs many SHAKEs whose input or output comes in several pieces.
 *   <li>{@link ShakeStreams} gives the outputs of SHAKE for one seed and a few suffixes.
 *   <li>{@link SecretLengthHash} hashes a message without revealing its length.
 *   <li>{@link Sha256Lanes} and {@link ChaChaLanes} are bare kernels, for a scheme that keeps its
 *       values in lanes between calls. {@link Passes} splits a job to fit them.
 * </ul>
 *
 * <h2>Lanes</h2>
 *
 * <p>A kernel "in lanes" runs many independent computations in step. It has one array for each word
 * of the state, and element i of every array belongs to computation i, which is called lane i:
 *
 * <pre>
 *            lane 0  lane 1  lane 2  ...
 * word 0   [   a0      a1      a2    ... ]
 * word 1   [   b0      b1      b2    ... ]
 * </pre>
 *
 * <p>Each step of the algorithm is then a small loop over the lanes, which HotSpot's C2 compiler
 * turns into SIMD code. Three habits of C2 shape every kernel:
 *
 * <ol>
 *   <li>It vectorises only small loop bodies. So each loop has a method of its own, with about five
 *       arrays at most.
 *   <li>It picks a loop's vector width from the lengths that it sees first. So a kernel never runs
 *       fewer lanes than its {@code SHORTEST_LOOP}, and the spare lanes compute unused values.
 *   <li>It aligns a loop for one of its arrays only. So a kernel makes each array, with its header
 *       of 16 bytes, a multiple of 64 bytes. Arrays that are allocated in a row then share their
 *       alignment.
 * </ol>
 *
 * <p>C2 gives up silently, which costs a factor of 3 to 10, so measure any change on JDK 17 and on
 * the newest JDK. {@link EngineChoice} keeps SHA-2 and Keccak out of lanes on the JVMs on which
 * those lose. ChaCha has no engine in the JDK to lose to, so its batches always run in lanes.
 *
 * <p>If the JVM has the Vector API, {@link VectorKernels} can work on the same arrays in place of
 * the loops. Only the classes named {@code Incubator...} use that API, and they are compiled apart.
 */
@NullMarked
package org.flexipq.core.hash;

import org.jspecify.annotations.NullMarked;
