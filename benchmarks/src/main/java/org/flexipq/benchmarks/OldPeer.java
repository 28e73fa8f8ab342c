package org.flexipq.benchmarks;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;

/** Runs Bouncy Castle 1.80, the last with some schemes, in a class loader of its own. */
final class OldPeer {
  private OldPeer() {}

  /** Calls {@code task(set, operation)} of a class in the module {@code benchmarks/old-peer}. */
  static Callable<?> task(String className, String set, String operation)
      throws ReflectiveOperationException, MalformedURLException {
    URI own =
        URI.create(OldPeer.class.getProtectionDomain().getCodeSource().getLocation().toString());
    URI target = own.resolve("../../old-peer/target/");
    URL[] path = {
      target.resolve("classes/").toURL(), target.resolve("lib/bcprov-jdk18on.jar").toURL()
    };
    return (Callable<?>)
        new URLClassLoader(path, ClassLoader.getPlatformClassLoader())
            .loadClass("org.flexipq.oldpeer." + className)
            .getMethod("task", String.class, String.class)
            .invoke(null, set, operation);
  }
}
