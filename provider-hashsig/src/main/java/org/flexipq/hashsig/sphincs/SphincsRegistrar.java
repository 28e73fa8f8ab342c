package org.flexipq.hashsig.sphincs;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/** Announces SPHINCS-256. It is public for {@link ServiceLoader}, not for applications. */
public final class SphincsRegistrar implements Registrar {
  static final String NAME = "SPHINCS256";
  static final String OWN_OID = "2.25.22774240716781424343158924895858890879.4.1";
  static final String BOUNCY_CASTLE_OID = "1.3.6.1.4.1.22554.2.1";

  /** For {@link ServiceLoader}. */
  public SphincsRegistrar() {}

  @Override
  public void register() {
    String[] names = {NAME, "SPHINCS-256", OWN_OID, BOUNCY_CASTLE_OID};
    Registry.add(Registry.KEY_PAIR_GENERATOR, () -> SphincsKeyPairGenerator.create(), names);
    Registry.add(Registry.KEY_FACTORY, () -> SphincsKeyFactory.create(), names);
    Registry.add(Registry.SIGNATURE, () -> SphincsSignature.plain(), names);
    Registry.add(
        Registry.SIGNATURE,
        () -> SphincsSignature.preHashed(SphincsParameters.SHA2),
        "SHA512with" + NAME,
        BOUNCY_CASTLE_OID + ".2");
    Registry.add(
        Registry.SIGNATURE,
        () -> SphincsSignature.preHashed(SphincsParameters.SHA3),
        "SHA3-512with" + NAME,
        BOUNCY_CASTLE_OID + ".3");
    List<String> sets = List.of(NAME + "-SHA2", NAME + "-SHA3", NAME + "-BLAKE");
    for (String set : sets) {
      Registry.add(
          Registry.ALG_PARAM_SPEC, () -> SphincsParameters.ALL.get(sets.indexOf(set)), set);
    }
    Registry.addStandardAlgParams(List.of(names), sets);
  }
}
