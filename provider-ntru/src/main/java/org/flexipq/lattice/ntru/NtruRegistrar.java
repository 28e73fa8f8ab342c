package org.flexipq.lattice.ntru;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/** Announces NTRUSVES. It is public for {@link ServiceLoader}, not for applications. */
public final class NtruRegistrar implements Registrar {
  static final String NAME = "NTRUSVES";
  static final String EESS_OID = "1.3.6.1.4.1.8342.1.1.1.1";
  static final String BINARY_OID = "2.25.22774240716781424343158924895858890879.1";
  static final String BC_OID = "2.25.22774240716781424343158924895858890879.2";

  /** For {@link ServiceLoader}. */
  public NtruRegistrar() {}

  @Override
  public void register() {
    String[] names = {NAME, EESS_OID, BINARY_OID, BC_OID};
    Registry.add(Registry.KEY_PAIR_GENERATOR, () -> NtruKeyPairGenerator.create(), names);
    Registry.add(Registry.KEY_FACTORY, () -> NtruKeyFactory.create(), names);
    Registry.add(Registry.ASYMMETRIC_BLOCK_CIPHER, () -> NtruCipher.create(), names);
    Registry.add(Registry.KEM, () -> NtruCipher.kem(), names);

    List<String> sets = new ArrayList<>();
    for (String[] row : SetTable.rows()) {
      String name = row[0];
      List<String> aliases = new ArrayList<>(List.of(name));
      SetTable.oid(row).ifPresent(aliases::add);
      // The EESS sets come first, and keep their names.
      String bare = SetTable.bare(name);
      if (!bare.equals(name) && sets.stream().noneMatch(bare::equalsIgnoreCase)) {
        aliases.add(bare);
      }
      Registry.add(
          Registry.ALG_PARAM_SPEC,
          () -> NtruParameters.named(name),
          aliases.toArray(String[]::new));
      sets.add(name);
    }
    Registry.addStandardAlgParams(List.of(names), sets);
  }
}
