package org.flexipq.mceliece;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;

/** Declares both schemes. It is public for {@link ServiceLoader}, not for applications. */
public final class McElieceRegistrar implements Registrar {
  static final String KOBARA_IMAI = "McElieceKobaraImai";
  static final String ORIGINAL = "McEliece";
  static final String OWN_OID = "2.25.22774240716781424343158924895858890879.6.1";
  static final String OLD_OID = "1.3.6.1.4.1.8301.3.1.3.4.2";
  static final String ORIGINAL_OID = "1.3.6.1.4.1.8301.3.1.3.4.1";

  /** The default, the larger sets, and the thesis's. */
  static final List<String> SETS =
      List.of(
          "McEliece-m12-t64",
          "McEliece-m13-t96-n4608",
          "McEliece-m13-t128-n6688",
          "McEliece-m13-t128",
          "McEliece-m11-t25",
          "McEliece-m11-t50",
          "McEliece-m11-t70",
          "McEliece-m12-t38",
          "McEliece-m12-t48");

  /** For {@link ServiceLoader}. */
  public McElieceRegistrar() {}

  @Override
  public void register() {
    // Both list the same sets. A set's name means Kobara-Imai, as that is declared first.
    withKeys(
            KOBARA_IMAI,
            "McElieceCCA2",
            "McEliece-CCA2",
            "McElieceKobaraImaiCipher",
            OWN_OID,
            OLD_OID,
            OLD_OID + ".3")
        .engine(Registry.ASYMMETRIC_HYBRID_CIPHER, scheme -> KobaraImaiCipher.create())
        .engine(Registry.KEM, scheme -> KobaraImaiCipher.kem())
        .register();
    withKeys(ORIGINAL, "McEliecePKCS", ORIGINAL_OID)
        .engine(Registry.ASYMMETRIC_BLOCK_CIPHER, scheme -> OriginalCipher.create())
        .register();
  }

  /** Starts a declaration with all that the two schemes have in common. */
  private static SchemeBuilder withKeys(String... names) {
    String algorithm = names[0];
    return Scheme.named(names)
        .sets(SETS, name -> McElieceParameters.ofAlgorithm(algorithm, name))
        .unlistedSets("McEliece-", name -> McElieceParameters.ofAlgorithm(algorithm, name))
        .cheapSet("McEliece-m9-t12")
        // These specs choose m and t. Their field polynomial and their hash are ignored.
        .bouncyCastleSpecs(
            spec ->
                "McEliece-m"
                    + spec.get(Integer.class, "getM")
                    + "-t"
                    + spec.get(Integer.class, "getT"),
            "McElieceKeyGenParameterSpec",
            "McElieceCCA2KeyGenParameterSpec")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> McElieceKeyPairGenerator.create(algorithm))
        .engine(Registry.KEY_FACTORY, scheme -> McElieceKeyFactory.create(algorithm))
        // These get no OIDs. With them, the JDK would pass the parameters of every key that has
        // such an OID to our decoder, even a NULL.
        .engine(Registry.ALG_PARAMS, scheme -> ParameterEncoding.create(), algorithm)
        .engine(
            Registry.ALG_PARAM_GENERATOR, scheme -> McElieceParameterGenerator.create(), algorithm);
  }
}
