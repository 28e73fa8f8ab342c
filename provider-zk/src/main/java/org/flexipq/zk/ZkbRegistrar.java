package org.flexipq.zk;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/** Announces Picnic and ZKB++. It is public for {@link ServiceLoader}, not for applications. */
public final class ZkbRegistrar implements Registrar {
  static final String PICNIC = "Picnic";
  static final String ZKB = "ZKB++";
  static final String ZKB_OID = "2.25.22774240716781424343158924895858890879.8.1";

  /** A set's id follows. */
  static final String PICNIC_KEY_OID = "1.3.6.1.4.1.22554.2.6.1.";

  private static final String PICNIC_OID = "1.3.6.1.4.1.22554.2.6.2";

  static final List<String> PICNIC_SETS =
      Stream.of(
              "L3-FS", "L1-FS", "L5-FS", "L1-UR", "L3-UR", "L5-UR", "L1-full", "L3-full", "L5-full")
          .map(set -> "Picnic-" + set)
          .toList();

  /** For {@link ServiceLoader}. */
  public ZkbRegistrar() {}

  static List<String> zkbSets() {
    return Stream.of("SHA256", "AES128", "LowMC-256-256-1-243", "LowMC-256-256-60-9")
        .flatMap(function -> Stream.of("ZKB++-" + function + "-FS", "ZKB++-" + function + "-UR"))
        .toList();
  }

  @Override
  public void register() {
    String[] keyNames =
        Stream.concat(
                Stream.of(PICNIC), IntStream.rangeClosed(1, 12).mapToObj(id -> PICNIC_KEY_OID + id))
            .toArray(String[]::new);
    Registry.add(Registry.KEY_PAIR_GENERATOR, () -> PicnicSets.generator(), PICNIC);
    Registry.add(Registry.KEY_FACTORY, () -> PicnicSets.factory(), keyNames);
    Registry.add(Registry.SIGNATURE, () -> ProofSignature.picnic(""), PICNIC, PICNIC_OID);
    addPreHash("SHA512", "SHA-512", 1);
    addPreHash("SHAKE256", "SHAKE256", 2);
    addPreHash("SHA3-512", "SHA3-512", 3);
    for (String set : PICNIC_SETS) {
      Registry.add(Registry.ALG_PARAM_SPEC, () -> PicnicSets.named(set), set, set.replace("-", ""));
    }
    Registry.addStandardAlgParams(List.of(PICNIC), PICNIC_SETS);

    Registry.add(Registry.KEY_PAIR_GENERATOR, () -> ZkbSets.generator(), ZKB, ZKB_OID);
    Registry.add(Registry.KEY_FACTORY, () -> ZkbSets.factory(), ZKB, ZKB_OID);
    Registry.add(Registry.SIGNATURE, () -> ProofSignature.zkb(), ZKB, ZKB_OID);
    for (String set : zkbSets()) {
      Registry.add(Registry.ALG_PARAM_SPEC, () -> ZkbSets.named(set), set);
    }
    Registry.addStandardAlgParams(List.of(ZKB, ZKB_OID), zkbSets());
  }

  private static void addPreHash(String prefix, String hash, int arc) {
    Registry.add(
        Registry.SIGNATURE,
        () -> ProofSignature.picnic(hash),
        prefix + "withPicnic",
        prefix + "/Picnic",
        PICNIC_OID + "." + arc);
  }
}
