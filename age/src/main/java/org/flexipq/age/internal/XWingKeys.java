package org.flexipq.age.internal;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.flexipq.api.EngineType;
import org.flexipq.api.KEM;
import org.flexipq.api.KeyFactory;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.BuiltIns;
import org.flexipq.api.internal.RawKey;
import org.jspecify.annotations.Nullable;

/** Finds FlexiPQ's own X-Wing, whatever an application has registered under that name. */
public final class XWingKeys {
  /** The algorithm's name in the Registry. */
  public static final String NAME = "X-Wing";

  private XWingKeys() {}

  /** Tells whether a key is of X-Wing, under any of its names, since Bouncy Castle has another. */
  public static boolean isOne(Key key) {
    List<String> names = Registry.getNames(Registry.KEY_FACTORY, NAME);
    return NAME.equals(key.getAlgorithm())
        || names.stream().anyMatch(name -> name.equalsIgnoreCase(key.getAlgorithm()));
  }

  static <K extends Key> K require(@Nullable K key) throws InvalidKeyException {
    if (key == null) {
      throw new InvalidKeyException("the key is null");
    }
    if (!isOne(key)) {
      throw new InvalidKeyException(
          "age needs a key of " + NAME + ", and this one is of " + key.getAlgorithm());
    }
    return key;
  }

  static KEM kem() {
    return engine(Registry.KEM);
  }

  /** Returns a key's bytes. The caller must wipe those of a private key. */
  static byte[] raw(Key key) throws InvalidKeyException {
    return ((RawKey) factory().translateKey(require(key))).raw();
  }

  static PublicKey publicKey(byte[] raw) throws InvalidKeySpecException {
    return factory().generatePublic(new BorrowedBytes(raw));
  }

  static PrivateKey privateKey(byte[] raw) throws InvalidKeySpecException {
    return factory().generatePrivate(new BorrowedBytes(raw));
  }

  private static KeyFactory factory() {
    return engine(Registry.KEY_FACTORY);
  }

  private static <T> T engine(EngineType<T> type) {
    return BuiltIns.find(type, NAME)
        .orElseThrow(() -> new ProviderException("age files need provider-crystals on the path"));
  }

  /** A raw key that, unlike {@code RawKeySpec}, keeps no copy which the caller could not wipe. */
  private static final class BorrowedBytes extends EncodedKeySpec {
    private final byte[] bytes;

    BorrowedBytes(byte[] bytes) {
      super(new byte[0]);
      this.bytes = bytes;
    }

    @Override
    public byte[] getEncoded() {
      return bytes.clone();
    }

    @Override
    public String getFormat() {
      return "RAW";
    }
  }
}
