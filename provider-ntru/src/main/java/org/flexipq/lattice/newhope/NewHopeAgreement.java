package org.flexipq.lattice.newhope;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.internal.Scheme;
import org.jspecify.annotations.Nullable;

/** The exchange, with messages as public keys. */
final class NewHopeAgreement extends KeyAgreement {
  private final ExchangeKeys keys;

  private NewHopeAgreement(Scheme scheme) {
    keys = new ExchangeKeys(scheme);
  }

  static KeyAgreement create(Scheme scheme) {
    return new NewHopeAgreement(scheme);
  }

  @Override
  protected Side side(@Nullable Key key, SecureRandom random) throws InvalidKeyException {
    if (key == null) {
      return offer -> Exchange.reply(keys.offer(offer), random);
    }
    NewHopePrivateKey own = keys.unused(key);
    return reply -> new Outcome(Exchange.finish(own, keys.reply(reply)), null);
  }
}
