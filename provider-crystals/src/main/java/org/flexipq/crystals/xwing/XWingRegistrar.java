package org.flexipq.crystals.xwing;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** Declares X-Wing. It is public for {@link ServiceLoader} alone. */
public final class XWingRegistrar implements Registrar {
  /** The name of the scheme, and of its one parameter set. */
  static final String NAME = "X-Wing";

  static final String OID = "1.3.6.1.4.1.62253.25722";

  private static final String HPKE_NAME = "MLKEM768-X25519";

  @Override
  public void register() {
    Scheme.named(NAME, HPKE_NAME, "XWING", OID)
        .sets(List.of(NAME), name -> XWingSet.instance())
        .setAlias(NAME, HPKE_NAME)
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
        .engine(Registry.KEM, scheme -> XWing.create(scheme))
        .register();
  }
}
