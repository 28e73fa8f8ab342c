package org.flexipq.lattice.newhope;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;

/** Declares NewHope. It is public for {@link ServiceLoader}, not for applications. */
public final class NewHopeRegistrar implements Registrar {
  static final String NAME = "NewHope";
  static final String SET = "NewHope-1024";
  static final String OID = "1.3.6.1.4.1.22554.3.1";

  /** For {@link ServiceLoader}. */
  public NewHopeRegistrar() {}

  @Override
  public void register() {
    Scheme.named(NAME, "NH", OID)
        .sets(List.of(SET), name -> NewHopeParameters.create())
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NewHopeKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
        .engine(Registry.KEY_AGREEMENT, scheme -> NewHopeAgreement.create(scheme))
        .engine(Registry.KEM, scheme -> NewHopeKem.create(scheme))
        .register();
  }
}
