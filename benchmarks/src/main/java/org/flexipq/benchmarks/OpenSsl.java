package org.flexipq.benchmarks;

import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import org.flexipq.api.Registry;
import org.flexipq.api.internal.RawKey;

/**
 * OpenSSL's ML-KEM, ML-DSA or SLH-DSA, by its quickest way: raw keys, and one call for each
 * operation. It holds one generated key and one open operation, and frees each when it is replaced.
 */
final class OpenSsl implements Contender {
  private static final int SECRET_SIZE = 32;

  static {
    LibCrypto.load();
  }

  private final String set;
  private final int outputSize;
  private final long generator;

  /** The signature algorithm, or 0 for a KEM. */
  private final long algorithm;

  private long generated;
  private long context;

  OpenSsl(String set) throws NoSuchAlgorithmException {
    this.set = set;
    outputSize = Registry.getParameterSet(set).outputSize();
    generator = LibCrypto.pkeyCtxNewFromName(0, set, 0);
    check(LibCrypto.pkeyKeygenInit(generator));
    algorithm = set.startsWith("ML-KEM") ? 0 : LibCrypto.signatureFetch(0, set, 0);
  }

  /** Returns ML-KEM or ML-DSA with the given keys. It signs with rnd = 0, as the others do. */
  Crystals.Library with(KeyPair keys) {
    byte[] known = ((RawKey) keys.getPublic()).raw();
    byte[] secret = ((RawKey) keys.getPrivate()).raw();
    return new Crystals.Library() {
      @Override
      public Object generateKeys() {
        OpenSsl.this.generateKeys();
        return generated;
      }

      @Override
      public Crystals.Maker maker() {
        if (algorithm == 0) {
          check(LibCrypto.pkeyEncapsulateInit(openPublic(known), 0));
          return unused -> encapsulate();
        }
        check(LibCrypto.pkeySignMessageInit(openPrivate(secret), algorithm, 0));
        check(LibCrypto.pkeyCtxCtrlStr(context, "deterministic", "1"));
        return message -> signature(message);
      }

      @Override
      public Crystals.Checker checker() {
        if (algorithm == 0) {
          check(LibCrypto.pkeyDecapsulateInit(openPrivate(secret), 0));
          return (unused, sent) -> decapsulate(sent);
        }
        check(LibCrypto.pkeyVerifyMessageInit(openPublic(known), algorithm, 0));
        return (message, signature) -> isValid(message, signature);
      }
    };
  }

  @Override
  public void generateKeys() {
    long[] key = {0};
    check(LibCrypto.pkeyKeygen(generator, key));
    LibCrypto.pkeyFree(generated);
    generated = key[0];
  }

  @Override
  public long signaturesLeft() {
    return Long.MAX_VALUE;
  }

  @Override
  public byte[] sign(byte[] message) {
    check(LibCrypto.pkeySignMessageInit(open(generated), algorithm, 0));
    return signature(message);
  }

  @Override
  public boolean verify(byte[] message, byte[] signature) {
    check(LibCrypto.pkeyVerifyMessageInit(open(generated), algorithm, 0));
    return isValid(message, signature);
  }

  private long openPublic(byte[] raw) {
    return openAndRelease(LibCrypto.pkeyNewRawPublicKeyEx(0, set, 0, raw, raw.length));
  }

  private long openPrivate(byte[] raw) {
    return openAndRelease(LibCrypto.pkeyNewRawPrivateKeyEx(0, set, 0, raw, raw.length));
  }

  /** The context has its own reference to the key. */
  private long openAndRelease(long key) {
    open(key);
    LibCrypto.pkeyFree(key);
    return context;
  }

  private long open(long key) {
    LibCrypto.pkeyCtxFree(context);
    context = LibCrypto.pkeyCtxNewFromPkey(0, key, 0);
    return context;
  }

  private byte[] encapsulate() {
    byte[] sent = new byte[outputSize];
    byte[] secret = new byte[SECRET_SIZE];
    check(LibCrypto.pkeyEncapsulate(context, sent, sizeOf(sent), secret, sizeOf(secret)));
    return sent;
  }

  private byte[] decapsulate(byte[] sent) {
    byte[] secret = new byte[SECRET_SIZE];
    check(LibCrypto.pkeyDecapsulate(context, secret, sizeOf(secret), sent, sent.length));
    return secret;
  }

  private byte[] signature(byte[] message) {
    byte[] signature = new byte[outputSize];
    check(LibCrypto.pkeySign(context, signature, sizeOf(signature), message, message.length));
    return signature;
  }

  private boolean isValid(byte[] message, byte[] signature) {
    return LibCrypto.pkeyVerify(context, signature, signature.length, message, message.length) == 1;
  }

  private static long[] sizeOf(byte[] output) {
    return new long[] {output.length};
  }

  private void check(int status) {
    if (status != 1) {
      throw new IllegalStateException("OpenSSL failed with " + set);
    }
  }
}
