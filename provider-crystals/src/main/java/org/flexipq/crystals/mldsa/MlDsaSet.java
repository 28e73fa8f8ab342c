package org.flexipq.crystals.mldsa;

import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.stream.IntStream;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.fips.FipsSet;
import org.flexipq.core.fips.PreHash;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.keys.StandardEnvelope.Content;
import org.flexipq.crystals.keys.ExpandedKey;
import org.flexipq.crystals.keys.SeededSet;
import org.flexipq.crystals.ring.BitPacking;

/**
 * A parameter set (section 4). NIST gives each a second OID, for keys that only sign digests of
 * SHA-512, and that is a set of its own here. There is one instance of each.
 */
final class MlDsaSet extends NamedParameterSpec implements FipsSet, SeededSet<MlDsaSet> {
  static final int Q = 8_380_417;

  /** The low bits of t, which the public key drops. */
  static final int D = 13;

  /** The bits of t that the public key keeps. */
  static final int T1_BITS = bitLength(Q - 1) - D;

  /** The largest k. It also bounds the l + 1 polynomials that verification transforms. */
  static final int LONGEST_VECTOR = 8;

  /** The bytes in the seed xi, in rho, in K and in rnd. */
  static final int SEED_SIZE = 32;

  /** The bytes in tr, mu, rho' and rho''. */
  static final int HASH_SIZE = 64;

  /** Table 1: k, l, eta, tau, lambda, gamma1, gamma2 and omega. */
  private static final int[][] TABLE = {
    {4, 4, 2, 39, 128, 1 << 17, (Q - 1) / 88, 80},
    {6, 5, 4, 49, 192, 1 << 19, (Q - 1) / 32, 55},
    {8, 7, 2, 60, 256, 1 << 19, (Q - 1) / 32, 75}
  };

  /** Each pure set, followed by its pre-hash twin. */
  private static final List<MlDsaSet> ALL =
      IntStream.range(0, 2 * TABLE.length).mapToObj(MlDsaSet::new).toList();

  final int k;
  final int l;
  final int eta;
  final int tau;
  final int beta;
  final int gamma1;
  final int gamma2;
  final int omega;

  /** The bytes in the commitment hash, lambda / 4. */
  final int cTildeSize;

  /** The bits in a packed coefficient of s1 or s2. */
  final int etaBits;

  /** The bits in a packed coefficient of y or z. */
  final int zBits;

  /** The bits in a packed coefficient of w1. */
  final int w1Bits;

  final RoundingLanes rounding;

  private final int index;
  private final int lambda;
  private final Envelope envelope;

  private MlDsaSet(int index) {
    super(MlDsaRegistrar.name(shape(index), index % 2 == 1));
    this.index = index;
    int[] row = TABLE[index / 2];
    k = row[0];
    l = row[1];
    eta = row[2];
    tau = row[3];
    lambda = row[4];
    gamma1 = row[5];
    gamma2 = row[6];
    omega = row[7];
    beta = tau * eta;
    cTildeSize = lambda / 4;
    etaBits = bitLength(2 * eta);
    zBits = bitLength(2 * gamma1 - 1);
    w1Bits = bitLength((Q - 1) / (2 * gamma2) - 1);
    rounding = new RoundingLanes(gamma2);
    String oid = MlDsaRegistrar.oid(shape(index), isPreHash());
    envelope = StandardEnvelope.of(getName(), oid, null, Content.RAW, Content.OCTET_STRING);
  }

  static ParameterSet named(String name) {
    return ALL.stream().filter(set -> set.name().equals(name)).findFirst().orElseThrow();
  }

  @Override
  public MlDsaSet self() {
    return this;
  }

  @Override
  public boolean isPreHash() {
    return index % 2 == 1;
  }

  @Override
  public FipsSet twin() {
    return ALL.get(index ^ 1);
  }

  @Override
  public PreHash preHash() {
    return PreHash.SHA_512;
  }

  @Override
  public String name() {
    return getName();
  }

  @Override
  public String algorithm() {
    return isPreHash() ? MlDsaRegistrar.PRE_HASH : MlDsaRegistrar.PURE;
  }

  @Override
  public Envelope envelope() {
    return envelope;
  }

  @Override
  public String encodingProperty() {
    return "jdk.mldsa.pkcs8.encoding";
  }

  @Override
  public SecurityLabel label() {
    return new SecurityLabel(lambda, SecurityLabel.Status.STANDARD);
  }

  @Override
  public int seedSize() {
    return SEED_SIZE;
  }

  /** pk = rho || t1. */
  @Override
  public int publicKeySize() {
    return SEED_SIZE + BitPacking.size(k, T1_BITS);
  }

  /** sk = rho || K || tr || s1 || s2 || t0. */
  @Override
  public int expandedSize() {
    return 2 * SEED_SIZE + HASH_SIZE + BitPacking.size(l + k, etaBits) + BitPacking.size(k, D);
  }

  /** A signature is cTilde || z || h. */
  @Override
  public int outputSize() {
    return cTildeSize + BitPacking.size(l, zBits) + omega + k;
  }

  @Override
  public ExpandedKey<MlDsaSet> expand(byte[] seed) {
    return KeyGeneration.keyGen(this, seed);
  }

  @Override
  public ExpandedKey<MlDsaSet> check(byte[] sk) throws InvalidKeySpecException {
    return KeyGeneration.check(this, sk);
  }

  @Override
  public String toString() {
    return name();
  }

  /** A set is named for the digits k and l. */
  private static int shape(int index) {
    return 10 * TABLE[index / 2][0] + TABLE[index / 2][1];
  }

  private static int bitLength(int x) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(x);
  }
}
