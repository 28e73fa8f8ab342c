package org.flexipq.zk;

import java.security.spec.InvalidKeySpecException;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;

/** Reads the keys of ZKB++, whose set may be an application's own {@link OneWayFunction}. */
final class ZkbKeyFactory extends NamedKeyFactory<FunctionSet> {
  ZkbKeyFactory(Scheme scheme) {
    super(scheme, FunctionSet.class);
  }

  public static KeyFactory create(Scheme scheme) {
    return new ZkbKeyFactory(scheme);
  }

  @Override
  protected ParameterSet find(String name) throws InvalidKeySpecException {
    return ZkbSets.find(name)
        .orElseThrow(
            () ->
                new InvalidKeySpecException(
                    "its parameter set, " + name + ", is not known: register its circuit first"));
  }
}
