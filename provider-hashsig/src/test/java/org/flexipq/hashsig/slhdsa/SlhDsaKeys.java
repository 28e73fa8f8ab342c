package org.flexipq.hashsig.slhdsa;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.testkit.Samples;

/** Sets and seeded keys for the tests of this package. */
final class SlhDsaKeys {
  static final String CHEAP = "SLH-DSA-SHA2-128f";

  private SlhDsaKeys() {}

  static SlhDsaSet set(String nameOrOid) throws GeneralSecurityException {
    return (SlhDsaSet) Registry.getParameterSet(nameOrOid);
  }

  /** Returns the same seeds for all sets of one size. */
  static KeyPair seeded(String set) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator(set);
    generator.initialize(set(set), Samples.random(1));
    return generator.genKeyPair();
  }
}
