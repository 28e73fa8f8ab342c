package org.flexipq.benchmarks;

import java.security.KeyPair;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.internal.RawKey;
import org.flexipq.crystals.keys.ExpandedKey;
import org.flexipq.crystals.mlkem.MlKem;
import org.flexipq.crystals.mlkem.MlKemSet;
import org.flexipq.jca.FlexiPQProvider;

/**
 * Decapsulates with an expanded key that has not been checked. No API offers that, so this calls
 * the module's internals. It shows what the check costs.
 */
final class UncheckedMlKem extends JcaCrystals {
  private final MlKemSet set;
  private final byte[] ek;
  private final byte[] dk;

  UncheckedMlKem(String name, KeyPair keys) throws Exception {
    super(new FlexiPQProvider(), name, keys);
    set = (MlKemSet) ((FlexiKey) keys.getPublic()).parameterSet();
    ek = ((RawKey) keys.getPublic()).raw();
    dk = ((RawKey) keys.getPrivate()).raw();
  }

  @Override
  public Crystals.Checker checker() throws Exception {
    ExpandedKey<MlKemSet> key = new ExpandedKey<>(set.publicKey(ek.clone()), dk.clone());
    return (unused, c) -> MlKem.decaps(key, c);
  }
}
