package org.flexipq.mceliece;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Optional;
import org.flexipq.api.AsymmetricHybridCipher;
import org.flexipq.api.KEM;
import org.jspecify.annotations.Nullable;

/** The engine of the Kobara-Imai conversion. */
final class KobaraImaiCipher extends AsymmetricHybridCipher {
  private final McElieceKeyFactory keys = new McElieceKeyFactory(McElieceRegistrar.KOBARA_IMAI);
  private final boolean isKem;

  private KobaraImaiCipher(boolean isKem) {
    this.isKem = isKem;
  }

  static AsymmetricHybridCipher create() {
    return new KobaraImaiCipher(false);
  }

  static KEM kem() {
    return new KobaraImaiCipher(true).asKem();
  }

  @Override
  public String getParametersName() {
    return McElieceRegistrar.KOBARA_IMAI;
  }

  @Override
  protected Operation encryption(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    McEliecePublicKey own = keys.publicKey(key);
    KobaraImai scheme =
        scheme(own, McElieceOptions.of(parameters, own, areImplied(parameters, own)));
    return new Operation(
        memoryLimit(),
        scheme::ciphertextSize,
        message -> Optional.of(scheme.encrypt(message, random)));
  }

  @Override
  protected Operation decryption(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    McEliecePrivateKey own = keys.privateKey(key);
    McElieceOptions options =
        McElieceOptions.of(parameters, own.publicKey(), areImplied(parameters, own));
    KobaraImai scheme = scheme(own.publicKey(), options);
    return new Operation(
        memoryLimit(),
        scheme::ciphertextSize,
        ciphertext -> own.use(code -> scheme.decrypt(ciphertext, code, options.decoding)));
  }

  private KobaraImai scheme(McEliecePublicKey key, McElieceOptions options)
      throws InvalidAlgorithmParameterException {
    McElieceOptions.Dialect ofKey =
        McElieceOptions.Dialect.valueOf(key.parameterSet().form().name());
    McElieceOptions.Dialect dialect = options.dialect != null ? options.dialect : ofKey;
    DialectHash digest = options.digest != null ? DialectHash.named(options.digest) : key.digest();
    boolean changed = dialect != ofKey || digest != key.digest() || !options.padded;
    if (changed && List.of(ofKey, dialect).contains(McElieceOptions.Dialect.FLEXIPQ)) {
      throw new InvalidAlgorithmParameterException(
          "FlexiPQ's dialect is for its own keys alone, and has no other digest or padding");
    }
    if (isKem && !options.padded) {
      throw new InvalidAlgorithmParameterException("the KEM has no unpadded form");
    }
    return new KobaraImai(key, dialect, digest.jdkName(), options.padded);
  }
}
