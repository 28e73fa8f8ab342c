package org.flexipq.zk.code;

import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;
import org.flexipq.core.keys.NamedKeyPairGenerator;

/**
 * Declares Stern, Véron and CVE, and adds the hash RFSB. It is public for {@link ServiceLoader},
 * not for applications.
 */
public final class CodeRegistrar implements Registrar {
  /** For {@link ServiceLoader}. */
  public CodeRegistrar() {}

  @Override
  public void register() {
    for (CodeScheme each : CodeScheme.values()) {
      Scheme.named(each.algorithm, each.oid())
          .sets(each.sets(), name -> CodeParameters.named(name))
          .engine(Registry.KEY_PAIR_GENERATOR, scheme -> NamedKeyPairGenerator.create(scheme))
          .engine(Registry.KEY_FACTORY, scheme -> NamedKeyFactory.create(scheme))
          .engine(Registry.SIGNATURE, scheme -> CodeSignature.create(scheme))
          .engine(Registry.IDENTIFICATION, scheme -> CodeIdentification.create(scheme))
          .register();
    }
    Registry.add(Registry.MESSAGE_DIGEST, () -> Rfsb.create(), "RFSB-509", "RFSB");
  }
}
