package org.flexipq.hashsig.lms;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;

/** Declares LMS and HSS. It is public for {@link ServiceLoader}, not for applications. */
public final class LmsRegistrar implements Registrar {
  static final String NAME = "HSS/LMS";

  /** id-alg-hss-lms-hashsig, for public keys and signatures (RFC 9708). */
  static final String OID = "1.2.840.113549.1.9.16.3.17";

  static final String OWN_OID = "2.25.22774240716781424343158924895858890879.9.1";
  static final String DEFAULT_SET = "LMS-SHA256_M32-H10W4";

  /** For {@link ServiceLoader}. */
  public LmsRegistrar() {}

  @Override
  public void register() {
    Scheme.named(NAME, "LMS", "HSS", OID, OWN_OID)
        .sets(listedSets(), name -> HssParameters.named(name))
        .unlistedSets("LMS-", name -> HssParameters.named(name))
        .unlistedSets("HSS-", name -> HssParameters.named(name))
        .unlistedSets("LMS_", name -> HssParameters.named(name)) // To explain the RFC's names.
        .cheapSet("LMS-SHA256_M32-H5W4")
        .foreignFormat(() -> HashSigsPrivateKey.format())
        .noRawPrivateKeyFiles()
        .bouncyCastleSpecs(
            spec -> BouncyCastleSpecs.nameOfOneLevel(spec),
            "LMSKeyGenParameterSpec",
            "LMSParameterSpec")
        .bouncyCastleSpecs(
            spec -> BouncyCastleSpecs.nameOfLevels(spec),
            "LMSHSSKeyGenParameterSpec",
            "LMSHSSParameterSpec")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> HssKeyPairGenerator.create())
        .engine(Registry.KEY_FACTORY, scheme -> HssKeyFactory.create())
        .engine(Registry.SIGNATURE, scheme -> HssSignature.create())
        .register();
  }

  /**
   * Returns the 80 sets of one level, the default first, and then the usual one of two levels. It
   * spells them out, since a declaration must load no class of its scheme.
   */
  private static List<String> listedSets() {
    Set<String> names = new LinkedHashSet<>(List.of(DEFAULT_SET));
    for (String family : List.of("SHA256_M32", "SHA256_M24", "SHAKE_M32", "SHAKE_M24")) {
      for (int h : List.of(5, 10, 15, 20, 25)) {
        for (int w : List.of(1, 2, 4, 8)) {
          names.add("LMS-" + family + "-H" + h + "W" + w);
        }
      }
    }
    names.add("HSS-SHA256_M32-H10W4-H10W4");
    return List.copyOf(names);
  }
}
