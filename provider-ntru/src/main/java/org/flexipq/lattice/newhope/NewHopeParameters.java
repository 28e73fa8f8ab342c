package org.flexipq.lattice.newhope;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.Progress;
import org.flexipq.api.SecurityLabel;
import org.flexipq.core.keys.Envelope;
import org.flexipq.core.keys.KeySet;
import org.flexipq.core.keys.StandardEnvelope;
import org.flexipq.core.keys.StandardEnvelope.Content;

/** The one set. Its keys have Bouncy Castle's encodings, and the reference's messages are raw. */
record NewHopeParameters() implements KeySet {
  static final NewHopeParameters INSTANCE = new NewHopeParameters();

  static final int N = 1024;
  static final int Q = 12289;
  static final int COEFFICIENT_BITS = 14;
  static final int SEED_SIZE = 32;
  static final int POLYNOMIAL_SIZE = N * COEFFICIENT_BITS / 8;
  static final int OFFER_SIZE = POLYNOMIAL_SIZE + SEED_SIZE;
  static final int REPLY_SIZE = POLYNOMIAL_SIZE + N / 4;

  static ParameterSet create() {
    return INSTANCE;
  }

  @Override
  public String algorithm() {
    return NewHopeRegistrar.NAME;
  }

  @Override
  public Envelope envelope() {
    return StandardEnvelope.of(
        name(), NewHopeRegistrar.OID, null, Content.RAW, Content.OCTET_STRING);
  }

  /** Makes the initiator's key pair, whose public half is the first message. */
  @Override
  public KeyPair generate(SecureRandom random, Progress progress) {
    return Exchange.offer(random);
  }

  @Override
  public PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException {
    checkSize(raw, 2 * N);
    return NewHopePrivateKey.decode(raw);
  }

  @Override
  public PublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    return NewHopePublicKey.decode(raw);
  }

  @Override
  public String name() {
    return NewHopeRegistrar.SET;
  }

  /**
   * The seeds are the limit. The primal attack on the lattice costs 2^283 in the core-SVP model,
   * which is 268 bits on the labels' scale.
   */
  @Override
  public SecurityLabel label() {
    return new SecurityLabel(256, SecurityLabel.Status.RESEARCH, "one exchange for each key");
  }

  @Override
  public int publicKeySize() {
    return OFFER_SIZE;
  }

  @Override
  public int outputSize() {
    return REPLY_SIZE;
  }

  @Override
  public String toString() {
    return name();
  }
}
