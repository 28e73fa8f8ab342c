package org.flexipq.jca;

import java.io.Serial;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flexipq.api.EngineType;
import org.flexipq.api.Registry;
import org.flexipq.api.state.Counters;
import org.flexipq.api.state.StateException;
import org.jspecify.annotations.Nullable;

/**
 * Offers every algorithm of the {@link Registry} through the JCA, under the name {@code FlexiPQ}.
 *
 * <p>Install it ahead of Bouncy Castle, with {@code Security.insertProviderAt}. Otherwise that
 * decodes its own private keys itself, and keeps their index in memory.
 */
public final class FlexiPQProvider extends Provider {
  @Serial private static final long serialVersionUID = 1;

  private static final Pattern OID = Pattern.compile("[012]\\.[0-9.]+");

  /** Makes the provider, and does not install it. */
  public FlexiPQProvider() {
    super("FlexiPQ", "0.1", "FlexiPQ post-quantum provider");
    offer("Signature", Registry.SIGNATURE, SignatureAdapter::new);
    offer("KeyPairGenerator", Registry.KEY_PAIR_GENERATOR, KeyPairGeneratorAdapter::new);
    offer("KeyFactory", Registry.KEY_FACTORY, KeyFactoryAdapter::new);
  }

  /**
   * Sets the default state store of the whole process, as keytool's {@code -providerarg} does.
   *
   * @param location a directory, a {@code jdbc:} URL or {@code memory}
   * @return this provider
   */
  @Override
  public Provider configure(String location) {
    try {
      Counters.setDefault(Counters.at(location));
      return this;
    } catch (StateException e) {
      throw new InvalidParameterException(e.getMessage());
    }
  }

  private <T> void offer(String jcaType, EngineType<T> type, Function<T, Object> adapter) {
    for (String name : Registry.getAlgorithms(type)) {
      List<String> aliases = aliases(Registry.getNames(type, name));
      putService(
          new Service(this, jcaType, name, type.toString(), aliases, null) {
            @Override
            public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
              if (parameter != null) {
                throw new InvalidParameterException(jcaType + " takes no constructor parameter");
              }
              return adapter.apply(Registry.get(type, name));
            }
          });
    }
  }

  /**
   * The JDK writes whichever OID has an "OID." alias, and picks at random among several. So only
   * the first gets one; the others can still be read.
   */
  private static List<String> aliases(List<String> names) {
    Stream<String> written =
        names.stream().filter(OID.asMatchPredicate()).limit(1).map(oid -> "OID." + oid);
    return Stream.concat(names.stream().skip(1), written).toList();
  }
}
