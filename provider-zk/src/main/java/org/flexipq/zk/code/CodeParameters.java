package org.flexipq.zk.code;

import static java.util.Objects.requireNonNull;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.internal.VariableSignatureSize;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.math.BitOrder;

/** A code of length n with n / 2 checks, a secret of weight w, and the rounds of a signature. */
final class CodeParameters implements KeySet, VariableSignatureSize {
  /** The matrix R is made of square blocks. A structured one follows from its first column. */
  enum Structure {
    RANDOM,
    CYCLIC,
    DYADIC
  }

  /**
   * Bytes in a seed, n, w, the side of a block, rounds and the label's bits, on the scale of {@link
   * SecurityLabel}. A cyclic block of the levels has a prime side, of which 2 is a primitive root.
   * CVE's rounds allow for Kales and Zaverucha's forgery.
   */
  private static final Map<String, List<Integer>> SIZES =
      Map.ofEntries(
          Map.entry("L1", List.of(16, 1280, 140, 1, 219, 128)),
          Map.entry("L3", List.of(24, 1920, 210, 1, 329, 192)),
          Map.entry("L5", List.of(32, 2560, 280, 1, 438, 256)),
          Map.entry("L1-qc", List.of(16, 1306, 142, 653, 219, 128)),
          Map.entry("L3-qc", List.of(24, 1894, 208, 947, 329, 192)),
          Map.entry("L5-qc", List.of(32, 2566, 280, 1283, 438, 256)),
          Map.entry("paper", List.of(10, 768, 76, 1, 141, 73)),
          Map.entry("paper-qc", List.of(10, 768, 76, 64, 141, 66)),
          Map.entry("paper-qd", List.of(10, 768, 76, 64, 141, 62)),
          Map.entry("CVE-L1", List.of(16, 240, 91, 1, 156, 128)),
          Map.entry("CVE-L3", List.of(24, 360, 137, 1, 235, 192)),
          Map.entry("CVE-L5", List.of(32, 480, 183, 1, 314, 256)),
          Map.entry("CVE-paper", List.of(10, 144, 55, 1, 97, 75)),
          Map.entry("CVE-paper-qc", List.of(10, 144, 55, 8, 97, 73)),
          Map.entry("CVE-paper-qd", List.of(10, 144, 55, 8, 97, 73)));

  private static final Map<String, CodeParameters> BY_NAME =
      Stream.of(CodeScheme.values())
          .flatMap(scheme -> scheme.sets().stream().map(name -> new CodeParameters(scheme, name)))
          .collect(Collectors.toUnmodifiableMap(CodeParameters::name, set -> set));

  final CodeScheme scheme;
  final int seedSize;
  final int digestSize;
  final int n;
  final int checks;
  final int w;
  final int block;
  final int rounds;

  /** The bits in an element of the field. */
  final int width;

  final Structure structure;
  final boolean usesRfsb;
  final boolean isPapers;
  private final String name;
  private final int bits;

  private CodeParameters(CodeScheme scheme, String name) {
    this.scheme = scheme;
    this.name = name;
    List<Integer> sizes = requireNonNull(SIZES.get(name.replaceAll("^Stern-|^Veron-|-rfsb$", "")));
    seedSize = sizes.get(0);
    digestSize = 2 * seedSize;
    n = sizes.get(1);
    checks = n / 2;
    w = sizes.get(2);
    block = sizes.get(3);
    rounds = sizes.get(4);
    bits = sizes.get(5);
    width = scheme == CodeScheme.CVE ? Byte.SIZE : 1;
    structure =
        block == 1 ? Structure.RANDOM : name.contains("-qd") ? Structure.DYADIC : Structure.CYCLIC;
    usesRfsb = name.endsWith("-rfsb");
    isPapers = name.contains("-paper");
  }

  static ParameterSet named(String name) {
    return requireNonNull(BY_NAME.get(name));
  }

  /** Returns the bytes in a vector of so many elements. */
  int size(int elements) {
    return BitOrder.size(elements, width);
  }

  /** Returns the elements in the public vector: Véron's x, or the syndrome y. */
  int publicLength() {
    return scheme == CodeScheme.VERON ? n : checks;
  }

  /** Returns the most bytes in the response of one round. */
  int responseSize() {
    return seedSize
        + size(n)
        + digestSize
        + (scheme == CodeScheme.VERON && isPapers ? SparseCoding.maxSize(this) - seedSize : 0);
  }

  /** Returns the rounds that an impostor passes with a probability of 2^-strength at most. */
  int roundsFor(int strength) {
    double odds = scheme == CodeScheme.CVE ? 510.0 / 256 : 1.5;
    return (int) Math.ceil(strength * StrictMath.log(2) / StrictMath.log(odds));
  }

  @Override
  public String algorithm() {
    return scheme.algorithm;
  }

  @Override
  public Envelope envelope() {
    return StandardEnvelope.namingSet(name, scheme.oid());
  }

  /** A raw private key is a seed, and then the raw public key that follows from it. */
  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    return KeySet.fromRandomBytes(digestSize, random, this::fromSeed);
  }

  @Override
  public PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException {
    checkSize(raw, digestSize + publicKeySize());
    NamedPrivateKey<CodeParameters> key = fromSeed(raw);
    if (!Arrays.equals(key.publicKey().raw(), Bytes.slice(raw, digestSize, publicKeySize()))) {
      key.destroy();
      throw new InvalidKeySpecException("its seed and its public half do not belong together");
    }
    return key;
  }

  /** Returns the key whose seed is at the start of an array. */
  private NamedPrivateKey<CodeParameters> fromSeed(byte[] seed) {
    byte[] raw = Arrays.copyOf(seed, digestSize + publicKeySize());
    try (Witness witness = Witness.of(this, seed)) {
      byte[] publicKey = witness.publicKey();
      System.arraycopy(publicKey, 0, raw, digestSize, publicKey.length);
      return new NamedPrivateKey<>(new NamedPublicKey<>(this, publicKey), raw);
    } finally {
      Secret.wipe(raw);
    }
  }

  @Override
  public PublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    checkSize(raw, publicKeySize());
    int used = publicLength() * width % Byte.SIZE;
    if (used != 0 && (raw[raw.length - 1] & 0xff) >> used != 0) {
      throw new InvalidKeySpecException("it has bits set that must be zero");
    }
    return new NamedPublicKey<>(this, raw);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public SecurityLabel label() {
    return isPapers
        ? new SecurityLabel(
            bits, SecurityLabel.Status.LEGACY, usesRfsb ? "leaks through the cache" : "")
        : new SecurityLabel(bits, SecurityLabel.Status.RESEARCH);
  }

  @Override
  public int publicKeySize() {
    return digestSize + size(publicLength());
  }

  @Override
  public int outputSize() {
    return (scheme == CodeScheme.CVE ? 3 : 2) * digestSize + rounds * responseSize();
  }

  @Override
  public String toString() {
    return name;
  }
}
