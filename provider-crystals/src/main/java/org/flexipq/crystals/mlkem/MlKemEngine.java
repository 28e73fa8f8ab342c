package org.flexipq.crystals.mlkem;

import java.security.InvalidKeyException;
import org.flexipq.api.KEM;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKem;
import org.flexipq.core.keys.NamedPrivateKey;
import org.flexipq.core.keys.NamedPublicKey;
import org.flexipq.crystals.keys.SeededPrivateKey;

/** Algorithms 20 and 21, ML-KEM.Encaps and ML-KEM.Decaps, as an engine of the Registry. */
final class MlKemEngine extends NamedKem<MlKemSet> {
  private MlKemEngine(Scheme scheme) {
    super(scheme, MlKemSet.class, MlKemSet.SYMBOL_SIZE);
  }

  static KEM create(Scheme scheme) {
    return new MlKemEngine(scheme);
  }

  @Override
  protected Encapsulated encaps(NamedPublicKey<MlKemSet> ek, byte[] m) {
    return MlKem.encaps(ek, m);
  }

  @Override
  protected byte[] decaps(NamedPrivateKey<MlKemSet> key, byte[] c) throws InvalidKeyException {
    return SeededPrivateKey.use(key, dk -> MlKem.decaps(dk, c), InvalidKeyException::new);
  }
}
