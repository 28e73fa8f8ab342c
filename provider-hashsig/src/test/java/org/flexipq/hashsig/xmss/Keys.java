package org.flexipq.hashsig.xmss;

import java.security.GeneralSecurityException;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.Registry;
import org.flexipq.api.state.StatefulKey;
import org.flexipq.testkit.Samples;

/** Short ways to make XMSS keys from seeds, and to read their signatures. */
final class Keys {
  private Keys() {}

  static XmssSeeds seeds(String set, XmssDerivation derivation) {
    XmssParameters parameters = XmssParameters.named(set);
    int n = parameters.n();
    return new XmssSeeds(
        parameters, derivation, Samples.bytes(n, 1), Samples.bytes(n, 2), Samples.bytes(n, 3));
  }

  static StatefulKey fromSeeds(XmssSeeds seeds) throws GeneralSecurityException {
    return (StatefulKey)
        Registry.getKeyFactory(algorithm(seeds.parameters().name())).generatePrivate(seeds);
  }

  static long indexOf(FlexiKey key, byte[] signature) {
    return KeyedHashes.fromByte(signature, 0, ((XmssParameters) key.parameterSet()).indexSize());
  }

  private static String algorithm(String set) {
    return set.substring(0, set.indexOf('-'));
  }
}
