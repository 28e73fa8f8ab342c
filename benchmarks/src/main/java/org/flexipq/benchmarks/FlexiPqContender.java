package org.flexipq.benchmarks;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.spec.NamedParameterSpec;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.flexipq.api.state.StatefulKey;

/** FlexiPQ through the Registry. Each operation starts from the key, with {@code init}. */
@SuppressWarnings("NullAway.Init") // The keys come from generateKeys.
final class FlexiPqContender implements Contender {
  private final KeyPairGenerator generator;
  private final Signature engine;
  private KeyPair keys;

  FlexiPqContender(String set, Counters counters) throws GeneralSecurityException {
    System.setProperty("java.util.logging.SimpleFormatter.format", ""); // Keys run out on purpose.
    String algorithm = Scheme.owning(set).name();
    generator = Registry.getKeyPairGenerator(algorithm);
    generator.initialize(new NamedParameterSpec(set));
    generator.setCounters(counters);
    engine = Registry.getSignature(algorithm);
  }

  KeyPair keys() {
    return keys;
  }

  @Override
  public void generateKeys() {
    keys = generator.genKeyPair();
  }

  @Override
  public long signaturesLeft() throws StateException {
    return ((StatefulKey) keys.getPrivate()).signaturesLeft();
  }

  @Override
  public byte[] sign(byte[] message) throws GeneralSecurityException {
    engine.initSign(keys.getPrivate());
    return engine.sign(message);
  }

  @Override
  public boolean verify(byte[] message, byte[] signature) throws GeneralSecurityException {
    engine.initVerify(keys.getPublic());
    return engine.verify(message, signature);
  }
}
