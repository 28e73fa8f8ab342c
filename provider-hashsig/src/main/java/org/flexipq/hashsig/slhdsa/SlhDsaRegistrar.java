package org.flexipq.hashsig.slhdsa;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.core.fips.FipsKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** Declares SLH-DSA and its pre-hash form. It is public for {@link ServiceLoader} alone. */
public final class SlhDsaRegistrar implements Registrar {
  static final String PURE = "SLH-DSA";
  static final String PRE_HASH = "HASH-SLH-DSA";

  /** RFC 9909 numbers the sets in this order, first with SHA2 and then with SHAKE. */
  private static final List<String> SIZES = List.of("128s", "128f", "192s", "192f", "256s", "256f");

  @Override
  public void register() {
    declare(Scheme.named(PURE, "SLHDSA"), false);
    declare(Scheme.named(PRE_HASH, "HASHWITHSLHDSA"), true);
  }

  /** Returns the name of a set by its number, which is from 0 to 11. */
  static String name(int number, boolean isPreHash) {
    String family = number < SIZES.size() ? "-SHA2-" : "-SHAKE-";
    String suffix = isPreHash ? "-WITH-" + preHash(number) : "";
    return PURE + family + SIZES.get(number % SIZES.size()) + suffix;
  }

  /** Returns the hash that RFC 9909 pairs with a set. */
  static String preHash(int number) {
    boolean is128 = SIZES.get(number % SIZES.size()).startsWith("128");
    return number < SIZES.size()
        ? (is128 ? "SHA256" : "SHA512")
        : (is128 ? "SHAKE128" : "SHAKE256");
  }

  static String oid(int number, boolean isPreHash) {
    return "2.16.840.1.101.3.4.3." + ((isPreHash ? 35 : 20) + number);
  }

  private static void declare(SchemeBuilder family, boolean isPreHash) {
    List<String> sets = new ArrayList<>();
    for (int number = 0; number < 2 * SIZES.size(); number++) {
      sets.add(name(number, isPreHash));
    }
    family.sets(sets, name -> SlhDsaSet.named(name));
    for (String set : sets) {
      family.setAlias(set, oid(sets.indexOf(set), isPreHash));
    }
    family
        .cheapSet(sets.get(SIZES.indexOf("128f")))
        .serviceForEachSet()
        .bouncyCastleSpecs(BouncyCastleSpec.BY_NAME, "SLHDSAParameterSpec")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> FipsKeyFactory.create(scheme))
        .engine(Registry.SIGNATURE, scheme -> SlhDsaSignature.create(scheme))
        .register();
  }
}
