package org.flexipq.zk;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.math.Bits;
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

  /** Does what {@link #evaluate} does, with 64 bits of one state in each word. */
  @Override
  public byte[] apply(byte[] secret, byte[] publicInput) {
    Matrices all = matrices();
    long[] key = BitStrings.toWords(secret, n, n + 1);
    key[n >> 6] |= 1L << n;
    long[] roundKeys = new long[Bits.words(n + andGates())];
    all.keySchedule.multiply(key, roundKeys);
    long[] state = BitStrings.toWords(publicInput, n, n);
    long[] next = new long[state.length];
    Bits.add(state, 0, roundKeys, n);
    for (int round = 0; round < rounds; round++) {
      for (int bit = 0; bit < 3 * sboxes; bit += 3) {
        substitute(state, bit, roundKeys, n + 3 * sboxes * round + bit);
      }
      all.linear.get(round).multiply(state, next);
      System.arraycopy(next, 0, state, 0, state.length);
    }
    Secret.wipe(key, roundKeys);
    return BitStrings.fromWords(state, n);
  }

  /** Applies one S-box to the plain bits c, b and a from {@code at} on, and adds their key. */
  private static void substitute(long[] state, int at, long[] roundKeys, int keyAt) {
    long c = Bits.mask(state, at);
    long b = Bits.mask(state, at + 1);
    long a = Bits.mask(state, at + 2);
    flip(state, at, a ^ b ^ (a & b) ^ Bits.mask(roundKeys, keyAt));
    flip(state, at + 1, a ^ (c & a) ^ Bits.mask(roundKeys, keyAt + 1));
    flip(state, at + 2, (b & c) ^ Bits.mask(roundKeys, keyAt + 2));
  }

  private static void flip(long[] bits, int index, long mask) {
    bits[index >> 6] ^= mask & (1L << index);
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
