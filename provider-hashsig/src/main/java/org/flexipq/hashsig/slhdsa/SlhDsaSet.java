package org.flexipq.hashsig.slhdsa;

import static org.flexipq.core.hash.HashFunction.SHAKE256;
import static org.flexipq.core.hash.HashFunction.SHA_256;
import static org.flexipq.core.hash.HashFunction.SHA_512;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.stream.IntStream;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.Bytes;
import org.flexipq.core.fips.FipsSet;
import org.flexipq.core.fips.PreHash;
import org.flexipq.core.hash.HashFunction;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.keys.TolerantEnvelope;
import org.flexipq.core.merkle.WinternitzDigits;

/**
 * A parameter set (section 11). RFC 9909 gives each a second OID, for keys that only sign digests,
 * and that is a set of its own here. There is one instance of each.
 */
final class SlhDsaSet extends NamedParameterSpec implements FipsSet {
  /** Table 2: n, h, d, a and k for 128s, 128f, 192s, 192f, 256s and 256f. */
  private static final int[][] TABLE = {
    {16, 63, 7, 12, 14}, {16, 66, 22, 6, 33},
    {24, 63, 7, 14, 17}, {24, 66, 22, 8, 33},
    {32, 64, 8, 14, 22}, {32, 68, 17, 9, 35}
  };

  /** Each pure set, followed by its pre-hash twin. */
  private static final List<SlhDsaSet> ALL =
      IntStream.range(0, 24).mapToObj(i -> new SlhDsaSet(i / 2, i % 2 == 1)).toList();

  final int n;
  final int h;
  final int d;
  final int hPrime;
  final int a;
  final int k;
  final int m;
  final int len;

  /** 2^h', the WOTS+ keys in an XMSS tree. */
  final int leaves;

  final WinternitzDigits digits;
  final boolean isSha2;
  final boolean isFast;

  /** The function inside F and PRF. */
  final HashFunction hashOfF;

  /** The function inside H, T_l, PRF_msg and H_msg. */
  final HashFunction hashOfT;

  private final int number;
  private final boolean isPreHash;

  private SlhDsaSet(int number, boolean isPreHash) {
    super(SlhDsaRegistrar.name(number, isPreHash));
    this.number = number;
    this.isPreHash = isPreHash;
    int[] row = TABLE[number % TABLE.length];
    n = row[0];
    h = row[1];
    d = row[2];
    a = row[3];
    k = row[4];
    hPrime = h / d;
    leaves = 1 << hPrime;
    m = bytesFor(k * a) + bytesFor(h - hPrime) + bytesFor(hPrime);
    digits = new WinternitzDigits(WinternitzDigits.Convention.STANDARD, n, Wots.LG_W);
    len = digits.count();
    isSha2 = number < TABLE.length;
    isFast = number % 2 == 1;
    hashOfF = isSha2 ? SHA_256 : SHAKE256;
    hashOfT = isSha2 && n > 16 ? SHA_512 : hashOfF;
  }

  static ParameterSet named(String name) {
    return ALL.stream().filter(set -> set.name().equals(name)).findFirst().orElseThrow();
  }

  static int bytesFor(int bits) {
    return (bits + Byte.SIZE - 1) / Byte.SIZE;
  }

  @Override
  public boolean isPreHash() {
    return isPreHash;
  }

  @Override
  public FipsSet twin() {
    return ALL.get(2 * number + (isPreHash ? 0 : 1));
  }

  @Override
  public PreHash preHash() {
    return PreHash.named(SlhDsaRegistrar.preHash(number)).orElseThrow();
  }

  @Override
  public String name() {
    return getName();
  }

  @Override
  public String algorithm() {
    return isPreHash ? SlhDsaRegistrar.PRE_HASH : SlhDsaRegistrar.PURE;
  }

  @Override
  public Envelope envelope() {
    return new TolerantEnvelope(name(), SlhDsaRegistrar.oid(number, isPreHash), 2 * n, 4 * n);
  }

  /** Algorithm 21, slh_keygen. */
  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    return KeySet.fromRandomBytes(3 * n, random, seeds -> SlhDsa.keygen(this, seeds, progress));
  }

  /** Takes PK.root on trust, since checking it costs a tree. The first signature checks it. */
  @Override
  public PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException {
    checkSize(raw, 4 * n);
    return new NamedPrivateKey<>(new NamedPublicKey<>(this, Bytes.slice(raw, 2 * n, 2 * n)), raw);
  }

  @Override
  public SecurityLabel label() {
    return new SecurityLabel(Byte.SIZE * n, SecurityLabel.Status.STANDARD);
  }

  @Override
  public int publicKeySize() {
    return 2 * n;
  }

  @Override
  public int outputSize() {
    return (1 + k * (1 + a) + h + d * len) * n;
  }

  @Override
  public String toString() {
    return name();
  }
}
