package org.flexipq.mceliece;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Optional;
import java.util.function.Function;
import org.flexipq.api.AsymmetricBlockCipher;
import org.jspecify.annotations.Nullable;

/** The engine of the original scheme. */
final class OriginalCipher extends AsymmetricBlockCipher {
  private final McElieceKeyFactory keys = new McElieceKeyFactory(McElieceRegistrar.ORIGINAL);

  static AsymmetricBlockCipher create() {
    return new OriginalCipher();
  }

  @Override
  public String getParametersName() {
    return McElieceRegistrar.ORIGINAL;
  }

  @Override
  protected Operation encryption(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    McEliecePublicKey own = keys.publicKey(key);
    options(parameters, own);
    return operation(own, message -> Optional.of(OriginalScheme.encrypt(own, message, random)));
  }

  @Override
  protected Operation decryption(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    McEliecePrivateKey own = keys.privateKey(key);
    McElieceOptions.Decoding decoding = options(parameters, own.publicKey()).decoding;
    return operation(
        own.publicKey(),
        ciphertext ->
            own.use(code -> OriginalScheme.decrypt(ciphertext, code, own.scrambler(), decoding)));
  }

  private static Operation operation(
      McEliecePublicKey key, Function<byte[], Optional<byte[]>> transform) {
    McElieceParameters set = key.parameterSet();
    return new Operation(
        OriginalScheme.maxMessageSize(set), anyLength -> set.outputSize(), transform);
  }

  private static McElieceOptions options(
      @Nullable AlgorithmParameterSpec parameters, McEliecePublicKey key)
      throws InvalidAlgorithmParameterException {
    McElieceOptions options = McElieceOptions.of(parameters, key, areImplied(parameters, key));
    if (options.dialect != null || options.digest != null || !options.padded) {
      throw new InvalidAlgorithmParameterException(
          "the original scheme has no dialect, digest or unpadded form");
    }
    return options;
  }
}
