package org.flexipq.contracts;

import java.util.List;
import java.util.Optional;
import org.flexipq.api.EngineType;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.Scheme;

/**
 * An engine that a scheme has declared. A scheme's first engine of a type is its main one, and gets
 * that type's full contract. Every engine gets a round trip in {@link RoundTripTest}.
 *
 * @param names the standard name, then its aliases and OIDs
 */
public record SchemeService(Scheme scheme, EngineType<?> type, List<String> names) {
  /** The two types of public-key cipher. */
  public static final List<EngineType<?>> CIPHERS =
      List.of(Registry.ASYMMETRIC_BLOCK_CIPHER, Registry.ASYMMETRIC_HYBRID_CIPHER);

  /** Returns every engine of every scheme. */
  static List<SchemeService> all() {
    return Scheme.all().stream().flatMap(scheme -> of(scheme).stream()).toList();
  }

  /** Returns the main engine of each scheme that has one of these types. */
  public static List<SchemeService> mainOfEach(List<EngineType<?>> types) {
    return Scheme.all().stream().flatMap(scheme -> mainOf(scheme, types).stream()).toList();
  }

  /** Returns the main engine of each scheme that has this type. */
  public static List<SchemeService> mainOfEach(EngineType<?> type) {
    return mainOfEach(List.of(type));
  }

  /** Returns a scheme's first engine that is of one of these types. */
  public static Optional<SchemeService> mainOf(Scheme scheme, List<EngineType<?>> types) {
    return of(scheme).stream().filter(service -> types.contains(service.type)).findFirst();
  }

  /** Returns the scheme whose keys have this algorithm. */
  public static Scheme schemeNamed(String algorithm) {
    return Scheme.all().stream()
        .filter(scheme -> scheme.name().equals(algorithm))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no scheme is named " + algorithm));
  }

  /** Returns the standard name. */
  public String name() {
    return names.get(0);
  }

  @Override
  public String toString() {
    return type + " " + name();
  }

  private static List<SchemeService> of(Scheme scheme) {
    return scheme.services().stream()
        .map(service -> new SchemeService(scheme, service.type(), service.names()))
        .toList();
  }
}
