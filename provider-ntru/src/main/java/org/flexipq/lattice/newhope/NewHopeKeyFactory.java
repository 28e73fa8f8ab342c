package org.flexipq.lattice.newhope;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.util.Map;
import java.util.WeakHashMap;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.internal.Der;
import org.flexipq.api.internal.KeyInfo;
import org.flexipq.api.spec.RawKeySpec;

/** Reads Bouncy Castle's encodings, and the reference's raw messages. */
final class NewHopeKeyFactory extends KeyFactory {
  /**
   * Another provider's key cannot be destroyed, so it has one copy here for as long as it lives.
   */
  private static final Map<Key, NewHopePrivateKey> COPIES = new WeakHashMap<>();

  static KeyFactory create() {
    return new NewHopeKeyFactory();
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

  @Override
  protected PublicKey decodePublic(byte[] encoding) throws InvalidKeySpecException {
    return NewHopePublicKey.decode(contents(KeyInfo.parsePublic(encoding)));
  }

  @Override
  protected PrivateKey decodePrivate(byte[] encoding) throws InvalidKeySpecException {
    try (KeyInfo info = KeyInfo.parsePrivate(encoding)) {
      return NewHopePrivateKey.decode(Der.parse(contents(info)).octets());
    }
  }

  @Override
  protected PublicKey publicFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof NewHopeParameters
        ? NewHopePublicKey.decode(raw.getEncoded())
        : super.publicFromSpec(spec);
  }

  @Override
  protected PrivateKey privateFromSpec(KeySpec spec) throws InvalidKeySpecException {
    return spec instanceof RawKeySpec raw && raw.parameterSet() instanceof NewHopeParameters
        ? NewHopePrivateKey.decode(raw.getEncoded())
        : super.privateFromSpec(spec);
  }

  @Override
  protected boolean owns(Key key) {
    return key instanceof NewHopePublicKey || key instanceof NewHopePrivateKey;
  }

  private static byte[] contents(KeyInfo info) throws InvalidKeySpecException {
    if (!info.oid().equals(NewHopeRegistrar.OID)) {
      throw new InvalidKeySpecException("its algorithm, " + info.oid() + ", is not NewHope");
    }
    info.requireNoParameters();
    return info.key();
  }
}
