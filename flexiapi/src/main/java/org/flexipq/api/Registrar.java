package org.flexipq.api;

import java.util.ServiceLoader;

/**
 * Announces algorithms. The {@link Registry} finds registrars with {@link ServiceLoader} when it is
 * first used, so a jar on the class path or the module path is enough.
 */
public interface Registrar {
  /**
   * Calls {@code Registry.add} for each algorithm. Every program pays for this call: register names
   * and suppliers, and leave all else to the suppliers.
   */
  void register();
}
