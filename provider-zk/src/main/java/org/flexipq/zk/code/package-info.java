/**
 * The protocols of Stern, of Véron, and of Cayrel, Véron and El Yousfi, as identification and as
 * signatures. docs/reference/code-based-format.md defines every byte.
 *
 * <p>{@code Stern}, {@code Veron} and {@code Cve} are one round each. {@code ProverRounds} and
 * {@code VerifierRounds} run a batch of rounds, for {@code CodeSignature} with challenges from a
 * hash, and for {@code CodeIdentification} with those of a verifier. The prover permutes with
 * {@code ShuffleLanes}, and is constant-time unless its hash is RFSB. All that the verifier sees is
 * public.
 */
@NullMarked
package org.flexipq.zk.code;

import org.jspecify.annotations.NullMarked;
