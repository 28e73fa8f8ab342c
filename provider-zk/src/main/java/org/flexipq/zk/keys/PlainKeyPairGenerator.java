package org.flexipq.zk.keys;

import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Progress;
import org.flexipq.api.internal.Secret;

/** Makes one algorithm's keys. */
public class PlainKeyPairGenerator extends KeyPairGenerator {
  private KeySet set;

  public PlainKeyPairGenerator(KeySet defaultSet) {
    set = defaultSet;
  }

  @Override
  protected final void select(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    if (!(spec instanceof KeySet chosen) || !chosen.algorithm().equals(set.algorithm())) {
      throw new InvalidAlgorithmParameterException(
          set.algorithm() + " takes one of its parameter sets, such as " + set.name());
    }
    set = chosen;
  }

  @Override
  protected final KeyPair generate(SecureRandom random, Progress progress) {
    byte[] raw = set.generate(random);
    try {
      PlainPrivateKey key = new PlainPrivateKey(set, raw);
      return new KeyPair(key.publicKey(), key);
    } catch (InvalidKeySpecException e) {
      throw new ProviderException("a new key failed its own check", e);
    } finally {
      Secret.wipe(raw);
    }
  }
}
