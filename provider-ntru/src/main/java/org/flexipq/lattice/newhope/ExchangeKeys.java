package org.flexipq.lattice.newhope;

import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Map;
import java.util.WeakHashMap;
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;

/** Turns the keys that an engine is given into those that its step of the exchange needs. */
final class ExchangeKeys extends NamedKeyFactory<NewHopeParameters> {
  /**
   * We cannot destroy another provider's key. So we keep one copy of it and destroy that, which
   * stops a second use.
   */
  private static final Map<Key, NewHopePrivateKey> COPIES = new WeakHashMap<>();

  ExchangeKeys(Scheme scheme) {
    super(scheme, NewHopeParameters.class);
  }

  NewHopePrivateKey unused(Key key) throws InvalidKeyException {
    NewHopePrivateKey own = key instanceof NewHopePrivateKey itself ? itself : copyOf(key);
    if (own.isDestroyed()) {
      throw NewHopePrivateKey.spent();
    }
    return own;
  }

  private NewHopePrivateKey copyOf(Key foreign) throws InvalidKeyException {
    NewHopePrivateKey copy = translateKey(foreign, NewHopePrivateKey.class);
    synchronized (COPIES) {
      NewHopePrivateKey earlier = COPIES.putIfAbsent(foreign, copy);
      if (earlier == null) {
        return copy;
      }
      copy.destroy();
      return earlier;
    }
  }

  NewHopePublicKey offer(Key key) throws InvalidKeyException {
    NewHopePublicKey message = translateKey(key, NewHopePublicKey.class);
    if (message.isReply()) {
      throw new InvalidKeyException("this is a reply, and the responder needs the first message");
    }
    return message;
  }

  NewHopePublicKey reply(Key key) throws InvalidKeyException {
    NewHopePublicKey message = translateKey(key, NewHopePublicKey.class);
    if (!message.isReply()) {
      throw new InvalidKeyException("this is a first message, and the initiator needs the reply");
    }
    return message;
  }
}
