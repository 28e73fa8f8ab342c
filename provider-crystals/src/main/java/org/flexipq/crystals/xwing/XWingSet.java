package org.flexipq.crystals.xwing;

import static org.flexipq.crystals.mlkem.MlKemSet.ML_KEM_768;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.curve.JdkX25519;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.keys.StandardEnvelope.Content;

/** X-Wing's only parameter set. */
final class XWingSet extends NamedParameterSpec implements KeySet {
  static final XWingSet INSTANCE = new XWingSet();

  private static final int SEED_SIZE = 32;

  private XWingSet() {
    super(XWingRegistrar.NAME);
  }

  static ParameterSet instance() {
    return INSTANCE;
  }

  @Override
  public String name() {
    return getName();
  }

  @Override
  public String algorithm() {
    return XWingRegistrar.NAME;
  }

  @Override
  public Envelope envelope() {
    return StandardEnvelope.of(name(), XWingRegistrar.OID, null, Content.RAW, Content.RAW);
  }

  /** An attacker must break both parts, so the stronger one gives the bits. */
  @Override
  public SecurityLabel label() {
    return new SecurityLabel(
        ML_KEM_768.label().bits(),
        SecurityLabel.Status.STANDARD,
        "a draft that joins two standards");
  }

  @Override
  public int publicKeySize() {
    return ML_KEM_768.publicKeySize() + JdkX25519.SIZE;
  }

  @Override
  public int outputSize() {
    return ML_KEM_768.outputSize() + JdkX25519.SIZE;
  }

  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    return KeySet.fromRandomBytes(SEED_SIZE, random, this::fromSeed);
  }

  @Override
  public PrivateKey privateKey(byte[] sk) throws InvalidKeySpecException {
    checkSize(sk, SEED_SIZE);
    return fromSeed(sk);
  }

  @Override
  public PublicKey publicKey(byte[] pk) throws InvalidKeySpecException {
    checkSize(pk, publicKeySize());
    return EncapsulationKey.decode(pk);
  }

  @Override
  public String toString() {
    return name();
  }

  private NamedPrivateKey<XWingSet> fromSeed(byte[] sk) {
    return new NamedPrivateKey<>(this, sk, DecapsulationKey::expand);
  }
}
