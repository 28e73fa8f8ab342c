package org.flexipq.cmss;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;

/** Declares CMSS. It is public for {@link ServiceLoader}, not for applications. */
public final class CmssRegistrar implements Registrar {
  static final String OID = "1.3.6.1.4.1.8301.3.1.3.2";
  static final String OWN_OID = "2.25.22774240716781424343158924895858890879.5.1";
  static final int ANY_VARIANT = 0;

  /** For {@link ServiceLoader}. */
  public CmssRegistrar() {}

  @Override
  public void register() {
    SchemeBuilder cmss =
        Scheme.named("CMSS", OID, OWN_OID)
            .unlistedSets("CMSS-", name -> CmssParameters.named(name))
            .cheapSet("CMSS-SHA256-w2-2x5")
            .noRawPrivateKeyFiles()
            .engine(Registry.KEY_FACTORY, scheme -> CmssKeyFactory.create());
    addEngines(cmss, ANY_VARIANT);
    Set<String> sets =
        new LinkedHashSet<>(
            List.of("CMSS-SHA256-w2-2x10", "CMSS-SHA256-w2-2x15", "CMSS-SHA256-w2-2x20"));
    int variant = 1;
    for (String hash : List.of("SHA1", "SHA256", "SHA384", "SHA512")) {
      for (int w = 1; w <= 4; w++, variant++) {
        addEngines(cmss, variant, "CMSSwith" + hash + "andWinternitzOTS_" + w, OID + "." + variant);
        sets.add("CMSS-" + hash + "-w" + w + "-2x10");
      }
    }
    cmss.sets(List.copyOf(sets), name -> CmssParameters.named(name)).register();
  }

  private static void addEngines(SchemeBuilder cmss, int variant, String... names) {
    cmss.engine(Registry.KEY_PAIR_GENERATOR, scheme -> CmssKeyPairGenerator.create(variant), names)
        .engine(Registry.SIGNATURE, scheme -> CmssSignature.create(variant), names);
  }
}
