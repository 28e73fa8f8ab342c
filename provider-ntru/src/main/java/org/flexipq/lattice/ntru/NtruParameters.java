package org.flexipq.lattice.ntru;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.SecurityScale;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.math.BitOrder;
import org.flexipq.core.math.ConstantTime;

/** One row of the {@link SetTable}. There is one object for each. */
final class NtruParameters implements KeySet {
  static final List<NtruParameters> ALL =
      SetTable.rows().stream().map(NtruParameters::new).toList();

  final Family family;
  final int n;
  final int q;
  final Ring ring;

  /** Of the blinding polynomial r: one weight, or three in product form. */
  final List<Weight> blindingWeights;

  /** Of F, where f = 1 + pF; or of f, if {@link #plainF}. */
  final List<Weight> keyWeights;

  final boolean plainF;
  final Weight gWeight;
  final int bLen;
  final int hLen;
  final int maxMessage;
  final int dm0;
  final int candidateBits;
  final String hash;
  final byte[] id;
  final int hashesAtOnce;
  final Optional<String> oid;

  private final String name;
  private final SecurityLabel label;

  private NtruParameters(String[] row) {
    IntUnaryOperator number = column -> Integer.parseInt(row[column]);
    name = row[0];
    family =
        name.startsWith("BIN-") ? Family.BINARY : name.startsWith("BC-") ? Family.BC : Family.EESS;
    n = number.applyAsInt(1);
    q = number.applyAsInt(2);
    ring = new Ring(n, q);
    blindingWeights =
        Stream.of(row[3].split(",", -1))
            .map(Integer::parseInt)
            .map(d -> new Weight(d, family == Family.BINARY ? 0 : d))
            .toList();
    plainF = family == Family.BC && blindingWeights.size() == 1;
    int d = blindingWeights.get(0).plus();
    keyWeights = plainF ? List.of(new Weight(d, d - 1)) : blindingWeights;
    int dg = number.applyAsInt(4);
    gWeight =
        switch (family) {
          case BINARY -> new Weight(dg, 0);
          case EESS -> new Weight(dg + 1, dg);
          case BC -> new Weight(dg, dg - 1);
        };
    bLen = number.applyAsInt(5);
    hLen = number.applyAsInt(6);
    maxMessage = number.applyAsInt(7);
    dm0 = number.applyAsInt(8);
    candidateBits = number.applyAsInt(9);
    hash = "SHA-" + row[10];
    id = HexFormat.of().parseHex(row[11]);
    hashesAtOnce = number.applyAsInt(12);
    oid = SetTable.oid(row);
    label = label(number.applyAsInt(13), number.applyAsInt(14));
  }

  static NtruParameters named(String name) {
    return ALL.stream().filter(set -> set.name.equals(name)).findFirst().orElseThrow();
  }

  /** Returns the bits for a coefficient of h or of a ciphertext. */
  int coefficientBits() {
    return family != Family.BINARY ? 11 : q < 256 ? 8 : 16;
  }

  byte[] pack(int[] element) {
    return family.order().pack(element, coefficientBits());
  }

  /** Reads what {@link #pack} could have written, and nothing else. The bytes are public. */
  Optional<int[]> unpack(byte[] bytes) {
    if (bytes.length != outputSize()) {
      return Optional.empty();
    }
    int[] element = family.order().unpack(bytes, 0, n, coefficientBits());
    int spare = 8 * bytes.length - n * coefficientBits();
    int last = bytes[bytes.length - 1] & 0xff;
    int excess = family == Family.BC ? last >> (8 - spare) : last & (1 << spare) - 1;
    for (int coefficient : element) {
      excess |= ConstantTime.less(q - 1, coefficient);
    }
    return excess == 0 ? Optional.of(element) : Optional.empty();
  }

  @Override
  public String algorithm() {
    return NtruRegistrar.NAME;
  }

  @Override
  public Envelope envelope() {
    return new NtruEnvelope(this);
  }

  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    return NtruPrivateKey.generate(this, random, progress).pair();
  }

  @Override
  public PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException {
    return RawKeys.decodePrivate(this, raw);
  }

  @Override
  public PublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    return RawKeys.decodePublic(this, raw);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public SecurityLabel label() {
    return label;
  }

  @Override
  public int publicKeySize() {
    return outputSize();
  }

  @Override
  public int outputSize() {
    return BitOrder.size(n, coefficientBits());
  }

  @Override
  public String toString() {
    return name;
  }

  /**
   * Takes the two costs of the hybrid attack, which count steps of a sieve. Each step is taken for
   * a single bit operation, which favours the attacker. A search for b confirms a guessed message,
   * and is a search for a key as AES has it, so its size caps both figures as it is.
   */
  private SecurityLabel label(int classical, int quantum) {
    int bits = Math.min(SecurityScale.ofBitOperations(classical), 8 * bLen);
    boolean failsOften = n == 743 && blindingWeights.size() == 3;
    return new SecurityLabel(
        bits,
        bits < 128 ? SecurityLabel.Status.LEGACY : SecurityLabel.Status.RESEARCH,
        Math.min(SecurityScale.ofBitOperations(quantum), 4 * bLen)
            + " quantum"
            + (failsOften ? ", fails once in 2^117" : ""));
  }
}
