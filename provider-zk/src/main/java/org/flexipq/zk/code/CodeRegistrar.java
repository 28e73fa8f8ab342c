package org.flexipq.zk.code;

import java.util.List;
import java.util.ServiceLoader;
import org.flexipq.api.Registrar;
import org.flexipq.api.Registry;

/**
 * Announces Stern, Véron, CVE and RFSB. It is public for {@link ServiceLoader}, not for
 * applications.
 */
public final class CodeRegistrar implements Registrar {
  /** For {@link ServiceLoader}. */
  public CodeRegistrar() {}

  @Override
  public void register() {
    for (CodeScheme scheme : CodeScheme.values()) {
      String[] names = {scheme.algorithm, scheme.oid()};
      Registry.add(Registry.KEY_PAIR_GENERATOR, () -> CodeParameters.generator(scheme), names);
      Registry.add(Registry.KEY_FACTORY, () -> CodeParameters.factory(scheme), names);
      Registry.add(Registry.SIGNATURE, () -> CodeSignature.create(scheme), names);
      Registry.add(Registry.IDENTIFICATION, () -> CodeIdentification.create(scheme), names);
      for (String set : scheme.sets()) {
        Registry.add(Registry.ALG_PARAM_SPEC, () -> CodeParameters.named(set), set);
      }
      Registry.addStandardAlgParams(List.of(names), scheme.sets());
    }
    Registry.add(Registry.MESSAGE_DIGEST, () -> Rfsb.create(), "RFSB-509", "RFSB");
  }
}
