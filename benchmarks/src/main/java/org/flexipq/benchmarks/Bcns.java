package org.flexipq.benchmarks;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * One party of the exchange of Bos, Costello, Naehrig and Stebila, "Post-quantum key exchange for
 * the TLS protocol from the ring learning with errors problem", in Z_q[X] / (X^1024 + 1) with q =
 * 2^32 - 1. A baseline only: its strength is 86 bits, and it wipes nothing.
 */
final class Bcns {
  private static final int N = 1024;
  private static final long Q = (1L << 32) - 1;
  private static final int SCHOOLBOOK = 32;
  private static final long[] A = new SplittableRandom(0).longs(N, 0, Q).toArray();

  /** The chance that |x| is at most 0, 1, ... 51, in three limbs of 63 bits. */
  private static final long[][] CUMULATIVE = cumulative();

  /** The responder's message, and the secret that it keeps. */
  @SuppressWarnings("ArrayRecordComponent")
  record Reply(long[] u, BitSet hints, BitSet secret) {}

  private final javax.crypto.Cipher stream;
  private final long[] s;
  private final long[] b;

  /** Makes s and b = a s + e. */
  Bcns(SecureRandom random) throws GeneralSecurityException {
    byte[] key = new byte[32];
    random.nextBytes(key);
    stream = javax.crypto.Cipher.getInstance("AES/CTR/NoPadding");
    stream.init(
        javax.crypto.Cipher.ENCRYPT_MODE,
        new SecretKeySpec(key, "AES"),
        new IvParameterSpec(new byte[16]));
    s = noise();
    b = multiplyAndAdd(A, s, noise());
  }

  Reply respond(Bcns server) {
    long[] v = multiplyAndAdd(server.b, s, noise());
    byte[] coins = stream.update(new byte[N]);
    Reply reply = new Reply(b, new BitSet(), new BitSet());
    for (int i = 0; i < N; i++) {
      long z = Math.floorMod(2 * v[i] - (coins[i] & 1) + ((coins[i] >> 1) & 1), 2 * Q);
      reply.hints.set(i, 2 * z / Q % 2 == 1);
      reply.secret.set(i, (2 * z + Q) / (2 * Q) % 2 == 1);
    }
    return reply;
  }

  BitSet finish(Reply reply) {
    long[] w = multiplyAndAdd(reply.u, s, new long[N]);
    BitSet secret = new BitSet();
    for (int i = 0; i < N; i++) {
      long low = reply.hints.get(i) ? Q : 3 * Q;
      secret.set(i, low <= 8 * w[i] && 8 * w[i] < low + 4 * Q);
    }
    return secret;
  }

  /** Compares 189 random bits with every entry of the table, as the constant-time original does. */
  private long[] noise() {
    ByteBuffer bits = ByteBuffer.wrap(stream.update(new byte[N * 3 * Long.BYTES]));
    long[] noise = new long[N];
    for (int i = 0; i < N; i++) {
      long signed = bits.getLong();
      long low = signed & Long.MAX_VALUE;
      long middle = bits.getLong() >>> 1;
      long high = bits.getLong() >>> 1;
      long size = 0;
      for (long[] limbs : CUMULATIVE) {
        size += (limbs[2] - high + ((limbs[1] - middle + ((limbs[0] - low) >> 63)) >> 63)) >>> 63;
      }
      noise[i] = size * ((signed >> 63) | 1);
    }
    return noise;
  }

  private static long[] multiplyAndAdd(long[] a, long[] small, long[] error) {
    long[] product = karatsuba(a, small);
    long[] result = new long[N];
    Arrays.setAll(result, i -> Math.floorMod(product[i] - product[N + i] + error[i], Q));
    return result;
  }

  /** The product over the integers. It fits in 48 bits, so overflow on the way does no harm. */
  private static long[] karatsuba(long[] x, long[] y) {
    int n = x.length;
    long[] product = new long[2 * n];
    if (n == SCHOOLBOOK) {
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
          product[i + j] += x[i] * y[j];
        }
      }
      return product;
    }
    long[] low = karatsuba(Arrays.copyOf(x, n / 2), Arrays.copyOf(y, n / 2));
    long[] high = karatsuba(Arrays.copyOfRange(x, n / 2, n), Arrays.copyOfRange(y, n / 2, n));
    long[] both = karatsuba(sumOfHalves(x), sumOfHalves(y));
    System.arraycopy(low, 0, product, 0, n);
    System.arraycopy(high, 0, product, n, n);
    for (int i = 0; i < n; i++) {
      product[n / 2 + i] += both[i] - low[i] - high[i];
    }
    return product;
  }

  private static long[] sumOfHalves(long[] x) {
    long[] sum = new long[x.length / 2];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = x[i] + x[sum.length + i];
    }
    return sum;
  }

  /**
   * P(x) = exp(-pi x^2 / 64) / 8. The tails have the precision of a double, which timing ignores.
   */
  private static long[][] cumulative() {
    long[][] table = new long[52][3];
    double tail = 0;
    for (int x = table.length - 1; x >= 0; x--) {
      BigInteger scaledTail = BigDecimal.valueOf(Math.scalb(tail, 189)).toBigInteger();
      BigInteger bound = BigInteger.ONE.shiftLeft(189).subtract(scaledTail.add(BigInteger.ONE));
      Arrays.setAll(table[x], limb -> bound.shiftRight(63 * limb).longValue() & Long.MAX_VALUE);
      tail += Math.exp(-Math.PI * x * x / 64) / 4;
    }
    return table;
  }
}
