package org.flexipq.api.internal;

import java.lang.reflect.Method;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.spec.ContextParameterSpec;

/**
 * One of Bouncy Castle's parameter specs, or an object inside one. A program that was written for
 * that library passes them to FlexiPQ once FlexiPQ is installed ahead of it.
 *
 * <p>FlexiPQ must load without these classes, and they change their package from one version to the
 * next. So a spec is known by its class's simple name, and is read through its public getters.
 */
public final class BouncyCastleSpec {
  /** Gives the name of the parameter set that a spec stands for. */
  public interface SetNamer {
    /**
     * Returns the name. The generator then checks it, as it does that of a {@code
     * NamedParameterSpec}.
     */
    String setName(BouncyCastleSpec spec) throws InvalidAlgorithmParameterException;
  }

  /** Serves the specs whose {@code getName} gives a name that FlexiPQ knows. */
  public static final SetNamer BY_NAME = spec -> spec.get(String.class, "getName");

  /**
   * What the name of each of the library's packages contains. It leaves out "org", since a build
   * that relocates Bouncy Castle, as that of the command does, would rewrite such a string.
   */
  private static final String LIBRARY = ".bouncycastle.";

  private final Object object;

  private BouncyCastleSpec(Object object) {
    this.object = object;
  }

  /** Returns the name of a spec's parameter set, if a scheme has declared the spec's class. */
  public static Optional<String> setNameOf(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    for (String className : classNamesOf(spec)) {
      for (Scheme scheme : Scheme.all()) {
        SetNamer namer = scheme.foreignInputs().bouncyCastleSpecs().get(className);
        if (namer != null) {
          return Optional.of(namer.setName(new BouncyCastleSpec(spec)));
        }
      }
    }
    return Optional.empty();
  }

  /** Turns Bouncy Castle's context string into FlexiPQ's, and returns any other spec as it is. */
  public static AlgorithmParameterSpec withOwnContext(AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException {
    return classNamesOf(spec).contains("ContextParameterSpec")
        ? new ContextParameterSpec(new BouncyCastleSpec(spec).get(byte[].class, "getContext"))
        : spec;
  }

  /**
   * Returns what a getter returns.
   *
   * @param getters the getter's name in each version of the library
   */
  public <T> T get(Class<T> type, String... getters) throws InvalidAlgorithmParameterException {
    String refusal = "this " + object.getClass().getSimpleName() + " gives no " + getters[0] + "()";
    for (Method method : object.getClass().getMethods()) {
      if (method.getParameterCount() == 0 && List.of(getters).contains(method.getName())) {
        try {
          // The method may be an override in an application's subclass that is not public.
          method.trySetAccessible();
          Object value = method.invoke(object);
          if (type.isInstance(value)) {
            return type.cast(value);
          }
        } catch (ReflectiveOperationException e) {
          throw new InvalidAlgorithmParameterException(refusal, e);
        }
      }
    }
    throw new InvalidAlgorithmParameterException(refusal);
  }

  /** Returns the object that a getter returns, to be read in the same way. */
  public BouncyCastleSpec part(String... getters) throws InvalidAlgorithmParameterException {
    return new BouncyCastleSpec(get(Object.class, getters));
  }

  /** Returns the objects in the array that a getter returns. */
  public List<BouncyCastleSpec> parts(String getter) throws InvalidAlgorithmParameterException {
    List<BouncyCastleSpec> parts = new ArrayList<>();
    for (Object part : get(Object[].class, getter)) {
      if (part == null) {
        throw new InvalidAlgorithmParameterException("an element of " + getter + "() is null");
      }
      parts.add(new BouncyCastleSpec(part));
    }
    return parts;
  }

  /**
   * Returns the simple names of those of a spec's class and superclasses that are the library's.
   */
  private static List<String> classNamesOf(AlgorithmParameterSpec spec) {
    List<String> names = new ArrayList<>();
    for (Class<?> type = spec.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getName().contains(LIBRARY)) {
        names.add(type.getSimpleName());
      }
    }
    return names;
  }
}
