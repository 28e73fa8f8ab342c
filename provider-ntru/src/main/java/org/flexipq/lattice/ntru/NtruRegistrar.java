package org.flexipq.lattice.ntru;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.api.internal.SchemeBuilder;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/** Declares NTRUSVES. It is public for {@link ServiceLoader}, not for applications. */
public final class NtruRegistrar implements Registrar {
  static final String NAME = "NTRUSVES";
  static final String EESS_OID = "1.3.6.1.4.1.8342.1.1.1.1";
  static final String BINARY_OID = "2.25.22774240716781424343158924895858890879.1";
  static final String BC_OID = "2.25.22774240716781424343158924895858890879.2";

  /** For {@link ServiceLoader}. */
  public NtruRegistrar() {}

  @Override
  public void register() {
    List<String[]> rows = SetTable.rows();
    List<String> sets = new ArrayList<>();
    for (String[] row : rows) {
      sets.add(row[0]);
    }
    SchemeBuilder ntru =
        Scheme.named(NAME, EESS_OID, BINARY_OID, BC_OID)
            .sets(sets, name -> NtruParameters.named(name))
            .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
            .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
            .engine(Registry.ASYMMETRIC_BLOCK_CIPHER, scheme -> NtruCipher.create(scheme))
            .engine(Registry.KEM, scheme -> NtruCipher.kem(scheme));
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(sets);
    for (String[] row : rows) {
      String name = row[0];
      SetTable.oid(row).ifPresent(oid -> ntru.setAlias(name, oid));
      // A set also goes by its name without its family, unless an EESS set has that name.
      String bare = SetTable.bare(name);
      if (!taken.contains(bare)) {
        ntru.setAlias(name, bare);
      }
    }
    ntru.register();
  }
}
