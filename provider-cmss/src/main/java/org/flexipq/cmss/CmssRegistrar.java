package org.flexipq.cmss;

import java.security.spec.AlgorithmParameterSpec;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/** Announces CMSS. It is public for {@link ServiceLoader}, not for applications. */
public final class CmssRegistrar implements Registrar {
  static final String OID = "1.3.6.1.4.1.8301.3.1.3.2";
  static final String OWN_OID = "2.25.22774240716781424343158924895858890879.5.1";
  static final int ANY_VARIANT = 0;

  /** For {@link ServiceLoader}. */
  public CmssRegistrar() {}

  @Override
  public void register() {
    String[] names = {"CMSS", OID, OWN_OID};
    addEngines(ANY_VARIANT, names);
    Registry.add(Registry.KEY_FACTORY, () -> CmssKeyFactory.create(), names);
    Set<String> sets =
        new LinkedHashSet<>(
            List.of("CMSS-SHA256-w2-2x10", "CMSS-SHA256-w2-2x15", "CMSS-SHA256-w2-2x20"));
    int variant = 1;
    for (String hash : List.of("SHA1", "SHA256", "SHA384", "SHA512")) {
      for (int w = 1; w <= 4; w++, variant++) {
        addEngines(variant, "CMSSwith" + hash + "andWinternitzOTS_" + w, OID + "." + variant);
        sets.add("CMSS-" + hash + "-w" + w + "-2x10");
      }
    }
    for (String set : sets) {
      Registry.add(Registry.ALG_PARAM_SPEC, () -> named(set), set);
    }
    Registry.addStandardAlgParams(List.of(names), List.copyOf(sets));
  }

  private static void addEngines(int variant, String... names) {
    Registry.add(Registry.KEY_PAIR_GENERATOR, () -> CmssKeyPairGenerator.create(variant), names);
    Registry.add(Registry.SIGNATURE, () -> CmssSignature.create(variant), names);
  }

  private static AlgorithmParameterSpec named(String name) {
    return CmssParameters.named(name);
  }
}
