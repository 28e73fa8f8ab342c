package org.flexipq.core.fips;

import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.ParameterSet;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;

/**
 * Reads keys under the OIDs of both twins. The factory of a family takes all of them. That of a
 * pre-hash set also takes its pure twin's keys, since a certificate may pair the two OIDs.
 *
 * @param <S> the scheme's class of sets
 */
public final class FipsKeyFactory<S extends FipsSet> extends NamedKeyFactory<S> {
  private final Scheme scheme;
  private final Class<S> setClass;

  FipsKeyFactory(Scheme scheme, Class<S> setClass) {
    super(scheme, setClass);
    this.scheme = scheme;
    this.setClass = setClass;
  }

  public static KeyFactory create(Scheme scheme) {
    return new FipsKeyFactory<>(scheme, FipsSet.class);
  }

  @Override
  protected S setOf(KeyInfo info) throws InvalidKeySpecException {
    for (String name : scheme.sets()) {
      FipsSet listed = setClass.cast(scheme.set(name));
      for (FipsSet set : List.of(listed, listed.twin())) {
        if (serves(set) && set.envelope().oid().equals(info.oid())) {
          info.requireNoParameters();
          return setClass.cast(set);
        }
      }
    }
    return super.setOf(info); // It finds no set either, and words the refusal.
  }

  @Override
  protected boolean serves(ParameterSet set) {
    return super.serves(set)
        || (set instanceof FipsSet pure && !pure.isPreHash() && super.serves(pure.twin()));
  }
}
