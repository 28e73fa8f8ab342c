package org.flexipq.mceliece;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/** Announces both schemes. It is public for {@link ServiceLoader}, not for applications. */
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
    for (String set : SETS) {
      Registry.add(Registry.ALG_PARAM_SPEC, () -> McElieceParameters.parse(set), set);
    }
    String[] names = {
      KOBARA_IMAI,
      "McElieceCCA2",
      "McEliece-CCA2",
      "McElieceKobaraImaiCipher",
      OWN_OID,
      OLD_OID,
      OLD_OID + ".3"
    };
    addKeys(names);
    Registry.add(Registry.ASYMMETRIC_HYBRID_CIPHER, () -> KobaraImaiCipher.create(), names);
    Registry.add(Registry.KEM, () -> KobaraImaiCipher.kem(), names);

    String[] original = {ORIGINAL, "McEliecePKCS", ORIGINAL_OID};
    addKeys(original);
    Registry.add(Registry.ASYMMETRIC_BLOCK_CIPHER, () -> OriginalCipher.create(), original);
  }

  private static void addKeys(String[] names) {
    Registry.add(
        Registry.KEY_PAIR_GENERATOR, () -> McElieceKeyPairGenerator.create(names[0]), names);
    Registry.add(Registry.KEY_FACTORY, () -> McElieceKeyFactory.create(names[0]), names);
    // Without the OIDs: the JDK would take any parameters under those for ours, even a NULL.
    Registry.add(Registry.ALG_PARAMS, () -> ParameterEncoding.create(), names[0]);
    Registry.add(Registry.ALG_PARAM_GENERATOR, () -> McElieceParameterGenerator.create(), names[0]);
    Registry.addStandardAlgParams(List.of(names), SETS);
  }
}
