package org.flexipq.api;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.security.ProviderException;
import java.util.function.Supplier;

/** Turns a class that is being registered into a supplier, or refuses it then and there. */
final class Constructors {
  private Constructors() {}

  static <T> Supplier<T> supplierOf(Class<T> algClass) {
    String refusal =
        algClass.getName()
            + " is not a public, concrete class with a public constructor without parameters;"
            + " register a Supplier instead";
    try {
      Constructor<T> constructor = algClass.getConstructor();
      if (Modifier.isAbstract(algClass.getModifiers()) || !constructor.canAccess(null)) {
        throw new IllegalArgumentException(refusal);
      }
      return () -> instantiate(constructor);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(refusal, e);
    }
  }

  private static <T> T instantiate(Constructor<T> constructor) {
    try {
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new ProviderException("the constructor of " + constructor.getName() + " failed", e);
    }
  }
}
