package org.flexipq.crystals.mlkem;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** Declares ML-KEM. It is public for {@link ServiceLoader} alone. */
public final class MlKemRegistrar implements Registrar {
  static final String NAME = "ML-KEM";

  @Override
  public void register() {
    SchemeBuilder family =
        Scheme.named(NAME, "MLKEM")
            .sets(List.of(name(3), name(2), name(4)), name -> MlKemSet.named(name));
    for (int k = 2; k <= 4; k++) {
      family.setAlias(name(k), oid(k));
    }
    family
        .serviceForEachSet()
        .bouncyCastleSpecs(BouncyCastleSpec.BY_NAME, "MLKEMParameterSpec")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
        .engine(Registry.KEM, scheme -> MlKemEngine.create(scheme))
        .register();
  }

  /** A set is named for the number of coefficients in a vector of k polynomials. */
  static String name(int k) {
    return NAME + "-" + 256 * k;
  }

  /** RFC 9935 numbers the sets from 1. */
  static String oid(int k) {
    return "2.16.840.1.101.3.4.4." + (k - 1);
  }
}
