package org.flexipq.crystals.mldsa;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.core.fips.FipsKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/**
 * Declares ML-DSA and its pre-hash form, under the JDK's names and Bouncy Castle's. It is public
 * for {@link ServiceLoader} alone.
 */
public final class MlDsaRegistrar implements Registrar {
  static final String PURE = "ML-DSA";
  static final String PRE_HASH = "HASH-ML-DSA";

  /** The digits k and l in the name of each set, in the order of the OIDs. */
  private static final List<Integer> SHAPES = List.of(44, 65, 87);

  /** For {@link ServiceLoader}. */
  public MlDsaRegistrar() {}

  @Override
  public void register() {
    family(Scheme.named(PURE, "MLDSA"), false)
        .engine(
            Registry.SIGNATURE,
            scheme -> MuSignature.signingMu(scheme),
            "ML-DSA-EXTERNAL-MU",
            "MLDSA-EXTERNAL-MU")
        .engine(
            Registry.SIGNATURE,
            scheme -> MuSignature.calculatingMu(scheme),
            "ML-DSA-CALCULATE-MU",
            "MLDSA-CALCULATE-MU")
        .register();

    SchemeBuilder preHash =
        family(Scheme.named(PRE_HASH, "SHA512WITHMLDSA"), true)
            .engine(
                Registry.SIGNATURE,
                scheme -> MlDsaSignature.ofGivenDigests(scheme),
                "HASH-ML-DSA-EXTERNAL-HASH",
                "MLDSA-EXTERNAL-HASH");
    for (int shape : SHAPES) {
      String set = name(shape, true);
      preHash
          .setAlias(set, "SHA512WITHMLDSA" + shape)
          .engineForSet(
              set,
              Registry.SIGNATURE,
              scheme -> MlDsaSignature.ofGivenDigests(scheme),
              set + "-EXTERNAL-HASH",
              "SHA512WITHMLDSA" + shape + "EXTERNALHASH");
    }
    preHash.register();
  }

  static String name(int shape, boolean isPreHash) {
    return PURE + "-" + shape + (isPreHash ? "-WITH-SHA512" : "");
  }

  static String oid(int shape, boolean isPreHash) {
    return "2.16.840.1.101.3.4.3." + ((isPreHash ? 32 : 17) + SHAPES.indexOf(shape));
  }

  private static SchemeBuilder family(SchemeBuilder family, boolean isPreHash) {
    family.sets(
        List.of(name(65, isPreHash), name(44, isPreHash), name(87, isPreHash)),
        name -> MlDsaSet.named(name));
    for (int shape : SHAPES) {
      family.setAlias(name(shape, isPreHash), oid(shape, isPreHash));
    }
    return family
        .serviceForEachSet()
        .bouncyCastleSpecs(BouncyCastleSpec.BY_NAME, "MLDSAParameterSpec")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> FipsKeyFactory.create(scheme))
        .engine(Registry.SIGNATURE, scheme -> MlDsaSignature.create(scheme));
  }
}
