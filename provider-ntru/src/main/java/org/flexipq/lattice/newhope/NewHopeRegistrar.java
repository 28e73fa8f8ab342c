package org.flexipq.lattice.newhope;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/** Announces NewHope. It is public for {@link ServiceLoader}, not for applications. */
public final class NewHopeRegistrar implements Registrar {
  static final String NAME = "NewHope";
  static final String SET = "NewHope-1024";
  static final String OID = "1.3.6.1.4.1.22554.3.1";

  /** For {@link ServiceLoader}. */
  public NewHopeRegistrar() {}

  @Override
  public void register() {
    String[] names = {NAME, "NH", OID};
    Registry.add(Registry.KEY_PAIR_GENERATOR, () -> NewHopeKeyPairGenerator.create(), names);
    Registry.add(Registry.KEY_FACTORY, () -> NewHopeKeyFactory.create(), names);
    Registry.add(Registry.KEY_AGREEMENT, () -> NewHopeAgreement.create(), names);
    Registry.add(Registry.KEM, () -> NewHopeKem.create(), names);
    Registry.add(Registry.ALG_PARAM_SPEC, () -> NewHopeParameters.create(), SET);
    Registry.addStandardAlgParams(List.of(names), List.of(SET));
  }
}
