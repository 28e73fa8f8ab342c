package org.flexipq.crystals.mlkem;

import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.stream.Stream;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.keys.StandardEnvelope.Content;
import org.flexipq.crystals.keys.ExpandedKey;
import org.flexipq.crystals.keys.SeededSet;
import org.flexipq.crystals.ring.BitPacking;

/** A parameter set (section 8, table 2). There is one instance of each. */
public final class MlKemSet extends NamedParameterSpec implements SeededSet<MlKemSet> {
  static final MlKemSet ML_KEM_512 = new MlKemSet(2, 3, 10, 4, 128);
  public static final MlKemSet ML_KEM_768 = new MlKemSet(3, 2, 10, 4, 192);
  static final MlKemSet ML_KEM_1024 = new MlKemSet(4, 2, 11, 5, 256);

  static final int Q = 3329;
  static final int ETA2 = 2;
  static final int LARGEST_K = 4;

  /** The bits of a coefficient that is not compressed. */
  static final int Q_BITS = 12;

  /** The bytes in each seed, hash, message and shared secret. */
  static final int SYMBOL_SIZE = 32;

  final int k;
  final int eta1;
  final int du;
  final int dv;

  /** The bytes in a vector that is not compressed, 384k. */
  final int vectorSize;

  private final int securityBits;
  private final Envelope envelope;

  private MlKemSet(int k, int eta1, int du, int dv, int securityBits) {
    super(MlKemRegistrar.name(k));
    this.k = k;
    this.eta1 = eta1;
    this.du = du;
    this.dv = dv;
    this.securityBits = securityBits;
    vectorSize = BitPacking.size(k, Q_BITS);
    envelope =
        StandardEnvelope.of(
            getName(), MlKemRegistrar.oid(k), null, Content.RAW, Content.OCTET_STRING);
  }

  static ParameterSet named(String name) {
    return Stream.of(ML_KEM_512, ML_KEM_768, ML_KEM_1024)
        .filter(set -> set.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public MlKemSet self() {
    return this;
  }

  @Override
  public String name() {
    return getName();
  }

  @Override
  public String algorithm() {
    return MlKemRegistrar.NAME;
  }

  @Override
  public Envelope envelope() {
    return envelope;
  }

  @Override
  public String encodingProperty() {
    return "jdk.mlkem.pkcs8.encoding";
  }

  @Override
  public SecurityLabel label() {
    return new SecurityLabel(securityBits, SecurityLabel.Status.STANDARD);
  }

  /** The seed is d || z. */
  @Override
  public int seedSize() {
    return 2 * SYMBOL_SIZE;
  }

  /** ek = t || rho. */
  @Override
  public int publicKeySize() {
    return vectorSize + SYMBOL_SIZE;
  }

  /** dk = s || ek || H(ek) || z. */
  @Override
  public int expandedSize() {
    return vectorSize + publicKeySize() + 2 * SYMBOL_SIZE;
  }

  /** c = u || v. */
  @Override
  public int outputSize() {
    return BitPacking.size(k, du) + BitPacking.size(1, dv);
  }

  @Override
  public ExpandedKey<MlKemSet> expand(byte[] seed) {
    return MlKem.keyGen(this, seed);
  }

  @Override
  public ExpandedKey<MlKemSet> check(byte[] dk) throws InvalidKeySpecException {
    return KeyChecks.decapsulationKey(this, dk);
  }

  @Override
  public NamedPublicKey<MlKemSet> publicKey(byte[] ek) throws InvalidKeySpecException {
    return KeyChecks.encapsulationKey(this, ek);
  }

  @Override
  public String toString() {
    return name();
  }
}
