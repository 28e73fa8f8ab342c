package org.flexipq.api;

import java.lang.reflect.Method;
import java.security.Key;
import java.security.spec.EncodedKeySpec;
import java.security.spec.NamedParameterSpec;
import java.util.Optional;

/**
 * The bytes of another provider's key whose format is "RAW", as the JDK's ML-KEM and ML-DSA take
 * them. The spec's algorithm is the name of the key's parameters, or else the key's algorithm.
 */
final class ForeignRawKeySpec extends EncodedKeySpec {
  static final String FORMAT = "RAW";

  ForeignRawKeySpec(Key key, byte[] encoding) {
    super(encoding, nameOf(key).filter(name -> !name.isEmpty()).orElse("unnamed"));
  }

  @Override
  public String getFormat() {
    return FORMAT;
  }

  /** Only JDK 22 and later have an interface with {@code getParams}, so this uses reflection. */
  private static Optional<String> nameOf(Key key) {
    Optional<String> algorithm = Optional.ofNullable(key.getAlgorithm());
    try {
      Method getParams = key.getClass().getMethod("getParams");
      getParams.trySetAccessible();
      return getParams.invoke(key) instanceof NamedParameterSpec named
          ? Optional.of(named.getName())
          : algorithm;
    } catch (ReflectiveOperationException hasNone) {
      return algorithm;
    }
  }
}
