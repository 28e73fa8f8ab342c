package org.flexipq.zk.code;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.flexipq.api.internal.Bytes;

/**
 * docs/reference/code-based-format.md, slowly, with an int for each element. It shares only RFSB
 * with the source.
 */
final class PlainVerifier {
  private final String name;
  private final boolean cve;
  private final int s;
  private final int n;
  private final int r;
  private final int w;
  private final int rounds;
  private final byte[] key;
  private final int[][] matrix;
  private final int[] x;
  private final int[] y;
  private byte[] salt = new byte[0];
  private ByteBuffer in;
  private int round;

  PlainVerifier(String name, int s, int n, int w, int p, int rounds, byte[] key) {
    this.name = name;
    this.s = s;
    this.n = n;
    this.w = w;
    this.rounds = rounds;
    this.key = key;
    cve = name.startsWith("CVE");
    r = n / 2;
    matrix = new int[r][r];
    ByteBuffer columns = ByteBuffer.wrap(hash(1, 0, r / p * size(r), Arrays.copyOf(key, 2 * s)));
    for (int first = 0; first < r; first += p) {
      int[] a = vector(take(columns, size(r)), r);
      for (int i = 0; i < r; i++) {
        for (int j = 0; j < p; j++) {
          matrix[i][first + j] =
              a[i / p * p + (name.contains("-qd") ? i % p ^ j : Math.floorMod(i - j, p))];
        }
      }
    }
    x = vector(Arrays.copyOfRange(key, 2 * s, key.length), name.startsWith("Veron") ? n : r);
    y = x.length == n ? syndrome(x) : x;
  }

  boolean verify(byte[] message, byte[] signature) {
    salt = new byte[0];
    byte[] digest = xof(message, name.endsWith("rfsb") ? 32 : 2 * s);
    byte[] subject = hash(2, 0, 2 * s, name.getBytes(US_ASCII), new byte[1], key, digest);
    in = ByteBuffer.wrap(signature);
    salt = take(in, 2 * s);
    byte[] d1 = take(in, 2 * s);
    byte[] d2 = take(in, cve ? 2 * s : 0);
    int[] alpha = stream(d1).filter(value -> value != 0).limit(rounds).toArray();
    IntStream challenges =
        cve
            ? stream(d2).map(value -> value % 2)
            : stream(d1).filter(value -> value != 255).map(value -> value % 3);
    int[] b = challenges.limit(rounds).toArray();
    ByteArrayOutputStream commitments = new ByteArrayOutputStream();
    ByteArrayOutputStream betas = new ByteArrayOutputStream();
    for (round = 0; round < rounds; round++) {
      byte[][] c =
          cve
              ? cve(alpha[round], b[round], betas)
              : name.startsWith("Veron-paper") ? veron(b[round]) : stern(b[round]);
      commitments.writeBytes(Bytes.concat(c));
    }
    return !in.hasRemaining()
        && Arrays.equals(d1, hash(13, 0, 2 * s, subject, commitments.toByteArray()))
        && (!cve || Arrays.equals(d2, hash(14, 0, 2 * s, d1, betas.toByteArray())));
  }

  private byte[][] stern(int b) {
    byte[] seed = take(in, s);
    if (b == 0) {
      byte[][] ab = seeds(seed);
      return new byte[][] {
        h(10, ab[0], bytes(syndrome(inverse(ab[0], mask(ab[1], n))))), h(11, ab[1]), take(in, 2 * s)
      };
    }
    if (b == 1) {
      int[] z = vector(take(in, size(n)), n);
      return new byte[][] {
        h(10, seed, bytes(add(syndrome(z), 1, y))), take(in, 2 * s), h(12, bytes(permuted(seed, z)))
      };
    }
    int[] t = unpack();
    return new byte[][] {take(in, 2 * s), h(11, seed), h(12, bytes(add(mask(seed, n), 1, t)))};
  }

  private byte[][] veron(int b) {
    if (b == 0) {
      byte[] a = take(in, s);
      return new byte[][] {
        h(10, a), h(11, bytes(permuted(a, codeword(vector(take(in, size(r)), r))))), take(in, 2 * s)
      };
    }
    if (b == 1) {
      int[] v = vector(take(in, size(n)), n);
      int[] t = unpack();
      return new byte[][] {take(in, 2 * s), h(11, bytes(v)), h(12, bytes(add(v, 1, t)))};
    }
    byte[][] ab = seeds(take(in, s));
    return new byte[][] {
      h(10, ab[0]),
      take(in, 2 * s),
      h(12, bytes(permuted(ab[0], add(codeword(mask(ab[1], r)), 1, x))))
    };
  }

  private byte[][] cve(int alpha, int b, ByteArrayOutputStream betas) {
    byte[] seed = take(in, s);
    if (b == 1) {
      int[] t = unpack();
      betas.writeBytes(bytes(add(mask(seed, n), alpha, t)));
      return new byte[][] {take(in, 2 * s), h(11, seed, bytes(t))};
    }
    byte[] beta = take(in, n);
    betas.writeBytes(beta);
    long[] draws = words(8, seed);
    int[] moved = inverse(seed, vector(beta, n));
    Arrays.setAll(moved, j -> times(moved[j], 1 + (int) (255 * draws[j] >> 32)));
    return new byte[][] {h(10, seed, bytes(add(syndrome(moved), alpha, y))), take(in, 2 * s)};
  }

  private int[] unpack() {
    BitSet bits = BitSet.valueOf(in);
    int k = cve ? 0 : 3;
    int[] positions = new int[w];
    int at = 0;
    for (int i = 0, next = 0; i < w; i++) {
      int one = bits.nextSetBit(at);
      long[] low = bits.get(one + 1, one + 1 + k).toLongArray();
      positions[i] = next + (one - at << k) + (low.length == 0 ? 0 : (int) low[0]);
      next = positions[i] + 1;
      at = one + 1 + k;
    }
    take(in, (at + 7) / 8);
    int[] t = new int[n];
    IntStream.of(positions).forEach(position -> t[position] = cve ? in.get() & 0xff : 1);
    return t;
  }

  private int[] order(byte[] a) {
    long[] words = words(7, a);
    return IntStream.range(0, n)
        .boxed()
        .sorted(Comparator.comparingLong(j -> words[j] / 2))
        .mapToInt(j -> j)
        .toArray();
  }

  private int[] permuted(byte[] a, int[] v) {
    return IntStream.of(order(a)).map(j -> v[j]).toArray();
  }

  private int[] inverse(byte[] a, int[] v) {
    int[] order = order(a);
    int[] moved = new int[n];
    IntStream.range(0, n).forEach(i -> moved[order[i]] = v[i]);
    return moved;
  }

  private int[] product(int[] v) {
    int[] product = new int[r];
    for (int i = 0; i < r; i++) {
      for (int j = 0; j < r; j++) {
        product[i] ^= cve ? times(matrix[i][j], v[j]) : matrix[i][j] & v[j];
      }
    }
    return product;
  }

  private int[] syndrome(int[] v) {
    return add(Arrays.copyOf(v, r), 1, product(Arrays.copyOfRange(v, r, n)));
  }

  private int[] codeword(int[] m) {
    return IntStream.concat(IntStream.of(product(m)), IntStream.of(m)).toArray();
  }

  private static int[] add(int[] a, int factor, int[] b) {
    return IntStream.range(0, a.length).map(i -> a[i] ^ times(factor, b[i])).toArray();
  }

  private static int times(int a, int b) {
    return b == 0 ? 0 : b % 2 * a ^ times(a < 128 ? 2 * a : 2 * a ^ 0x11b, b / 2);
  }

  private byte[][] seeds(byte[] theta) {
    ByteBuffer both = ByteBuffer.wrap(hash(6, round, 2 * s, theta));
    return new byte[][] {take(both, s), take(both, s)};
  }

  private int[] mask(byte[] b, int length) {
    return vector(hash(9, round, size(length), b), length);
  }

  private long[] words(int use, byte[] a) {
    ByteBuffer bytes = ByteBuffer.wrap(hash(use, round, 4 * n, a)).order(ByteOrder.LITTLE_ENDIAN);
    return IntStream.range(0, n).mapToLong(j -> bytes.getInt(4 * j) & 0xffffffffL).toArray();
  }

  private IntStream stream(byte[] digest) {
    return IntStream.range(0, 9)
        .mapToObj(i -> hash(15, i, 128, digest))
        .flatMapToInt(block -> IntStream.range(0, 128).map(i -> block[i] & 0xff));
  }

  private int size(int elements) {
    return cve ? elements : (elements + 7) / 8;
  }

  private int[] vector(byte[] bytes, int length) {
    return IntStream.range(0, length)
        .map(i -> cve ? bytes[i] & 0xff : bytes[i / 8] >> i % 8 & 1)
        .toArray();
  }

  private byte[] bytes(int[] vector) {
    byte[] bytes = new byte[size(vector.length)];
    for (int i = 0; i < vector.length; i++) {
      bytes[cve ? i : i / 8] |= (byte) (vector[i] << (cve ? 0 : i % 8));
    }
    return bytes;
  }

  private byte[] h(int use, byte[]... data) {
    return hash(use, round, 2 * s, data);
  }

  private byte[] hash(int use, int number, int length, byte[]... data) {
    return xof(
        Bytes.concat(new byte[] {(byte) use}, salt, number(number), Bytes.concat(data)), length);
  }

  private byte[] xof(byte[] data, int length) {
    byte[] out = new byte[length];
    if (!name.endsWith("rfsb")) {
      SHAKEDigest shake = new SHAKEDigest(s <= 16 ? 128 : 256);
      shake.update(data, 0, data.length);
      shake.doFinal(out, 0, length);
      return out;
    }
    byte[] d = new Rfsb().digest(data);
    byte[][] blocks = new byte[length / 32 + 1][];
    Arrays.setAll(blocks, i -> length <= 32 ? d : new Rfsb().digest(Bytes.concat(d, number(i))));
    return Arrays.copyOf(Bytes.concat(blocks), length);
  }

  private static byte[] number(int value) {
    return ByteBuffer.allocate(4).putInt(value).array();
  }

  private static byte[] take(ByteBuffer from, int length) {
    byte[] bytes = new byte[length];
    from.get(bytes);
    return bytes;
  }
}
