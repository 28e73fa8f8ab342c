package org.flexipq.crystals.mldsa;

import static org.flexipq.crystals.mldsa.MlDsaSet.D;
import static org.flexipq.crystals.mldsa.MlDsaSet.HASH_SIZE;
import static org.flexipq.crystals.mldsa.MlDsaSet.SEED_SIZE;
import static org.flexipq.crystals.mldsa.MlDsaSet.T1_BITS;
import static org.flexipq.crystals.ring.NttSchedule.N;

import java.util.Arrays;
import java.util.Optional;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.crystals.ring.BitPacking;

/**
 * Keys and signatures as bytes (section 7.2). The decoding algorithms are split into one method for
 * each part. All inputs have their set's length.
 */
final class Encodings {
  private static final int TR_OFFSET = 2 * SEED_SIZE;
  private static final int S1_OFFSET = TR_OFFSET + HASH_SIZE;

  /** The largest coefficient of t0. */
  private static final int T0_BOUND = 1 << (D - 1);

  private Encodings() {}

  /** Algorithm 22, pkEncode. */
  static byte[] pkEncode(MlDsaSet set, byte[] rho, int[] t1) {
    byte[] pk = Arrays.copyOf(rho, set.publicKeySize());
    BitPacking.pack(t1, T1_BITS, pk, SEED_SIZE);
    return pk;
  }

  /** Both keys start with rho. */
  static byte[] rho(byte[] pkOrSk) {
    return Bytes.slice(pkOrSk, 0, SEED_SIZE);
  }

  static int[] t1(MlDsaSet set, byte[] pk) {
    return BitPacking.unpack(pk, SEED_SIZE, T1_BITS, set.k);
  }

  /** Algorithm 24, skEncode. It wipes the vectors. */
  static byte[] skEncode(
      MlDsaSet set, byte[] rho, byte[] key, byte[] tr, int[] s1, int[] s2, int[] t0) {
    byte[] sk = Arrays.copyOf(rho, set.expandedSize());
    System.arraycopy(key, 0, sk, SEED_SIZE, SEED_SIZE);
    System.arraycopy(tr, 0, sk, TR_OFFSET, HASH_SIZE);
    bitPack(s1, set.eta, set.etaBits, sk, S1_OFFSET);
    bitPack(s2, set.eta, set.etaBits, sk, s2Offset(set));
    bitPack(t0, T0_BOUND, D, sk, t0Offset(set));
    return sk;
  }

  /** Returns K, the secret from which the signer derives its masks. */
  static byte[] key(byte[] sk) {
    return Bytes.slice(sk, SEED_SIZE, SEED_SIZE);
  }

  static int[] s1(MlDsaSet set, byte[] sk) {
    return bitUnpack(sk, S1_OFFSET, set.eta, set.etaBits, set.l);
  }

  static int[] s2(MlDsaSet set, byte[] sk) {
    return bitUnpack(sk, s2Offset(set), set.eta, set.etaBits, set.k);
  }

  static int[] t0(MlDsaSet set, byte[] sk) {
    return bitUnpack(sk, t0Offset(set), T0_BOUND, D, set.k);
  }

  /** Algorithm 26, sigEncode, for a round that has been accepted. It wipes z. */
  static byte[] sigEncode(MlDsaSet set, byte[] cTilde, int[] z, int[] h) {
    byte[] sigma = Arrays.copyOf(cTilde, set.outputSize());
    bitPack(z, set.gamma1, set.zBits, sigma, set.cTildeSize);
    hintBitPack(set, h, sigma, hintsOffset(set));
    return sigma;
  }

  static byte[] cTilde(MlDsaSet set, byte[] sigma) {
    return Bytes.slice(sigma, 0, set.cTildeSize);
  }

  static int[] z(MlDsaSet set, byte[] sigma) {
    return bitUnpack(sigma, set.cTildeSize, set.gamma1, set.zBits, set.l);
  }

  /**
   * Algorithm 21, HintBitUnpack. It returns the indices, in the whole vector, of the hints that are
   * 1. The result is empty unless the bytes are the only encoding of those hints.
   */
  static Optional<int[]> hints(MlDsaSet set, byte[] sigma) {
    byte[] y = Bytes.slice(sigma, hintsOffset(set), set.omega + set.k);
    int[] ones = new int[set.omega];
    int index = 0;
    for (int i = 0; i < set.k; i++) {
      int end = Byte.toUnsignedInt(y[set.omega + i]);
      if (end < index || end > set.omega) {
        return Optional.empty();
      }
      for (; index < end; index++) {
        ones[index] = i * N + Byte.toUnsignedInt(y[index]);
        if (index > 0 && ones[index - 1] >= ones[index]) {
          return Optional.empty();
        }
      }
    }
    for (int unused = index; unused < set.omega; unused++) {
      if (y[unused] != 0) {
        return Optional.empty();
      }
    }
    return Optional.of(Arrays.copyOf(ones, index));
  }

  /** Algorithm 28, w1Encode. */
  static byte[] w1Encode(MlDsaSet set, int[] w1) {
    byte[] w1Tilde = new byte[BitPacking.size(set.k, set.w1Bits)];
    BitPacking.pack(w1, set.w1Bits, w1Tilde, 0);
    return w1Tilde;
  }

  /** Algorithm 20, HintBitPack. The hints are public by now. */
  private static void hintBitPack(MlDsaSet set, int[] h, byte[] y, int offset) {
    int index = 0;
    for (int i = 0; i < set.k; i++) {
      for (int j = 0; j < N; j++) {
        if (h[i * N + j] != 0) {
          y[offset + index++] = (byte) j;
        }
      }
      y[offset + set.omega + i] = (byte) index;
    }
  }

  /** Algorithm 17, BitPack, for coefficients up to b. It wipes the vector. */
  private static void bitPack(int[] w, int b, int bits, byte[] out, int offset) {
    RoundingLanes.subtractFrom(b, w);
    BitPacking.pack(w, bits, out, offset);
    Secret.wipe(w);
  }

  /** Algorithm 19, BitUnpack. */
  private static int[] bitUnpack(byte[] in, int offset, int b, int bits, int polynomials) {
    int[] w = BitPacking.unpack(in, offset, bits, polynomials);
    RoundingLanes.subtractFrom(b, w);
    return w;
  }

  private static int s2Offset(MlDsaSet set) {
    return S1_OFFSET + BitPacking.size(set.l, set.etaBits);
  }

  private static int t0Offset(MlDsaSet set) {
    return s2Offset(set) + BitPacking.size(set.k, set.etaBits);
  }

  private static int hintsOffset(MlDsaSet set) {
    return set.cTildeSize + BitPacking.size(set.l, set.zBits);
  }
}
