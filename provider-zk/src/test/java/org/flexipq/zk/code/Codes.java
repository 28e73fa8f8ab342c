package org.flexipq.zk.code;

import java.security.GeneralSecurityException;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.testkit.Samples;

/** A seeded key of one set, with the short ways to use it. */
final class Codes {
  static final byte[] MESSAGE = Samples.bytes(100, 1);

  final CodeParameters set;
  final NamedPrivateKey<CodeParameters> key;
  final Protocol protocol;
  final byte[] subject = new byte[20];

  Codes(String name) throws GeneralSecurityException {
    set = (CodeParameters) Registry.getAlgParamSpec(name);
    KeyPairGenerator generator = Registry.getKeyPairGenerator(set.algorithm());
    generator.initialize(set, Samples.random(1));
    key =
        new NamedKeyFactory<>(Scheme.owning(name), CodeParameters.class)
            .privateKey(generator.genKeyPair().getPrivate());
    protocol = Statement.of(key.publicKey()).protocol();
  }

  Witness witness() {
    return Witness.of(set, key.raw(IllegalStateException::new));
  }

  /** Equal seeds give equal commitments, which lets a test rewind the prover. */
  ProverRounds prover(Witness witness, long seed, int rounds) {
    return new ProverRounds(
        protocol, witness, subject, Samples.bytes(2 * set.digestSize, seed), rounds);
  }

  byte[] sign(long seed) throws GeneralSecurityException {
    Signature engine = Registry.getSignature(set.algorithm());
    engine.initSign(key, Samples.random(seed));
    return engine.sign(MESSAGE);
  }

  boolean verifies(byte[] signature) throws GeneralSecurityException {
    Signature engine = Registry.getSignature(set.algorithm());
    engine.initVerify(key.publicKey());
    return engine.verify(MESSAGE, signature);
  }
}
