package org.flexipq.zk;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/**
 * LowMC, from Albrecht, Rechberger, Schneider, Tiessen and Zohner, "Ciphers for MPC and FHE", as a
 * function of a secret key and a public block. These instances are secure only while an attacker
 * knows a single pair of plaintext and ciphertext, so LowMC is not offered as a cipher.
 */
final class LowMc implements Computation {
  private static final int SHARES = Parties.SHARES;
  private static final Map<List<Integer>, LowMc> INSTANCES = new ConcurrentHashMap<>();

  private record Matrices(SlicedMatrix keySchedule, List<SlicedMatrix> linear) {}

  private final int n;
  private final int sboxes;
  private final int rounds;
  private @Nullable Matrices matrices;

  private LowMc(int n, int sboxes, int rounds) {
    this.n = n;
    this.sboxes = sboxes;
    this.rounds = rounds;
  }

  static LowMc of(int n, int sboxes, int rounds) {
    return INSTANCES.computeIfAbsent(
        List.of(n, sboxes, rounds), unused -> new LowMc(n, sboxes, rounds));
  }

  @Override
  public int secretBits() {
    return n;
  }

  @Override
  public int publicBits() {
    return n;
  }

  @Override
  public int outputBits() {
    return n;
  }

  @Override
  public int andGates() {
    return 3 * sboxes * rounds;
  }

  @Override
  public byte[] identity(ProofSystem system) {
    return system.hash(9).digest(("LowMC-" + n + "-" + sboxes + "-" + rounds).getBytes(US_ASCII));
  }

  @Override
  public long[] evaluate(Parties parties, long[] secret, byte[] publicInput) {
    Matrices all = matrices();
    long[] scratch = new long[SlicedMatrix.SCRATCH];
    long[] key = Arrays.copyOf(secret, SHARES * (n + 1));
    parties.addConstant(key, SHARES * n, -1);
    long[] roundKeys = new long[SHARES * (n + andGates())];
    all.keySchedule.multiply(parties, key, roundKeys, scratch);
    // Three more wires hold an S-box's products.
    long[] state = Arrays.copyOf(roundKeys, SHARES * (n + 3));
    long[] next = new long[state.length];
    for (int i = 0; i < n; i++) {
      parties.addConstant(state, SHARES * i, -BitStrings.get(publicInput, i));
    }
    for (int round = 0; round < rounds; round++) {
      for (int box = 0; box < sboxes; box++) {
        substitute(parties, state, 3 * SHARES * box);
      }
      for (int i = 0, at = SHARES * (n + 3 * sboxes * round); i < 3 * SHARES * sboxes; i++) {
        state[i] ^= roundKeys[at + i];
      }
      all.linear.get(round).multiply(parties, state, next, scratch);
      long[] former = state;
      state = next;
      next = former;
    }
    long[] output = Arrays.copyOf(state, SHARES * n);
    Secret.wipe(scratch, key, roundKeys, state, next);
    return output;
  }

  private void substitute(Parties parties, long[] state, int c) {
    int b = c + SHARES;
    int a = b + SHARES;
    int ab = SHARES * n;
    int bc = ab + SHARES;
    int ca = bc + SHARES;
    parties.and(state, a, b, ab);
    parties.and(state, b, c, bc);
    parties.and(state, c, a, ca);
    for (int j = 0; j < SHARES; j++) {
      state[c + j] ^= state[a + j] ^ state[b + j] ^ state[ab + j];
      state[b + j] ^= state[a + j] ^ state[ca + j];
      state[a + j] ^= state[bc + j];
    }
  }

  private synchronized Matrices matrices() {
    if (matrices == null) {
      LowMcConstants constants = LowMcConstants.generate(n, rounds);
      matrices =
          new Matrices(
              new SlicedMatrix(constants.reducedKeySchedule(3 * sboxes), n + 1),
              constants.linear().stream()
                  .map(matrix -> new SlicedMatrix(LowMcConstants.rowsOf(matrix), n))
                  .toList());
    }
    return matrices;
  }
}
