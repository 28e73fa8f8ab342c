package org.flexipq.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Optional;
import org.flexipq.api.KeyFactory;

/** A {@link KeyFactory} as the JCA's. */
final class KeyFactoryAdapter extends KeyFactorySpi {
  private final KeyFactory engine;

  KeyFactoryAdapter(KeyFactory engine) {
    this.engine = engine;
  }

  @Override
  protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
    return engine.generatePublic(spec);
  }

  @Override
  protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
    return engine.generatePrivate(spec);
  }

  @Override
  protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type)
      throws InvalidKeySpecException {
    if (type == EncodedKeySpec.class || type == KeySpec.class) {
      try {
        Optional<KeySpec> raw = JdkConventions.rawSpec(engine.translateKey(key));
        if (raw.isPresent()) {
          return type.cast(raw.get());
        }
      } catch (InvalidKeyException e) {
        throw new InvalidKeySpecException(e.getMessage(), e);
      }
    }
    return engine.getKeySpec(key, type);
  }

  @Override
  protected Key engineTranslateKey(Key key) throws InvalidKeyException {
    return JdkConventions.asTranslated(engine.translateKey(key));
  }
}
