package org.flexipq.zk;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BouncyCastleSpec;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** Declares Picnic and ZKB++. It is public for {@link ServiceLoader}, not for applications. */
public final class ZkbRegistrar implements Registrar {
  static final String PICNIC = "Picnic";
  static final String ZKB = "ZKB++";
  static final String ZKB_OID = "2.25.22774240716781424343158924895858890879.8.1";

  /** The OID of a Picnic key is this prefix, followed by the number of its set. */
  static final String PICNIC_KEY_OID = "1.3.6.1.4.1.22554.2.6.1.";

  static final String NO_PICNIC3 =
      "the Picnic3 sets use another proof system, KKW, which FlexiPQ does not have";

  private static final String PICNIC_OID = "1.3.6.1.4.1.22554.2.6.2";

  private static final List<String> PICNIC_SETS =
      List.of(
          "Picnic-L3-FS",
          "Picnic-L1-FS",
          "Picnic-L5-FS",
          "Picnic-L1-UR",
          "Picnic-L3-UR",
          "Picnic-L5-UR",
          "Picnic-L1-full",
          "Picnic-L3-full",
          "Picnic-L5-full");

  /** For {@link ServiceLoader}. */
  public ZkbRegistrar() {}

  static List<String> zkbSets() {
    List<String> sets = new ArrayList<>();
    for (String function :
        List.of("SHA256", "AES128", "LowMC-256-256-1-243", "LowMC-256-256-60-9")) {
      sets.add("ZKB++-" + function + "-FS");
      sets.add("ZKB++-" + function + "-UR");
    }
    return List.copyOf(sets);
  }

  @Override
  public void register() {
    declarePicnic();
    Scheme.named(ZKB, ZKB_OID)
        .sets(zkbSets(), name -> ZkbSets.named(name))
        .cheapSet("ZKB++-LowMC-256-256-60-9-FS")
        .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
        .engine(Registry.KEY_FACTORY, scheme -> ZkbKeyFactory.create(scheme))
        .engine(Registry.SIGNATURE, scheme -> ProofSignature.zkb(scheme))
        .register();
  }

  /** Picnic's keys have an OID for each of its twelve sets, and its signatures have others. */
  private static void declarePicnic() {
    String[] keyNames = new String[1 + 12];
    keyNames[0] = PICNIC;
    for (int id = 1; id < keyNames.length; id++) {
      keyNames[id] = PICNIC_KEY_OID + id;
    }
    SchemeBuilder picnic =
        Scheme.named(PICNIC)
            .sets(PICNIC_SETS, name -> PicnicSets.named(name))
            .unlistedSets(
                "Picnic3",
                name -> {
                  throw new IllegalArgumentException(NO_PICNIC3);
                })
            .cheapSet("Picnic-L1-FS")
            .bouncyCastleSpecs(BouncyCastleSpec.BY_NAME, "PicnicParameterSpec")
            .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
            .engine(Registry.KEY_FACTORY, scheme -> PicnicKeyFactory.create(scheme), keyNames)
            .engine(
                Registry.SIGNATURE,
                scheme -> ProofSignature.picnic(scheme, ""),
                PICNIC,
                PICNIC_OID);
    for (String set : PICNIC_SETS) {
      picnic.setAlias(set, set.replace("-", ""));
    }
    addPreHash(picnic, "SHA512", "SHA-512", 1);
    addPreHash(picnic, "SHAKE256", "SHAKE256", 2);
    addPreHash(picnic, "SHA3-512", "SHA3-512", 3);
    picnic.register();
  }

  private static void addPreHash(SchemeBuilder picnic, String prefix, String hash, int arc) {
    picnic.engine(
        Registry.SIGNATURE,
        scheme -> ProofSignature.picnic(scheme, hash),
        prefix + "withPicnic",
        prefix + "/Picnic",
        PICNIC_OID + "." + arc);
  }
}
