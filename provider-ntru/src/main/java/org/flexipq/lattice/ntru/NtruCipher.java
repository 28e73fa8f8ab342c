package org.flexipq.lattice.ntru;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Optional;
import java.util.function.Function;
import org.flexipq.api.AsymmetricBlockCipher;
import org.flexipq.api.FlexiKey;
import org.flexipq.api.KEM;
import org.jspecify.annotations.Nullable;

/** The engine. Its parameters, if any, are an {@link NtruMultiplication}. */
final class NtruCipher extends AsymmetricBlockCipher {
  static AsymmetricBlockCipher create() {
    return new NtruCipher();
  }

  static KEM kem() {
    return new NtruCipher().asKem();
  }

  @Override
  protected Operation encryption(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    NtruPublicKey own = new NtruKeyFactory().publicKey(key);
    NtruMultiplication method = method(parameters, own);
    return operation(own, message -> Optional.of(Sves.encrypt(own, message, method, random)));
  }

  @Override
  protected Operation decryption(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    NtruPrivateKey own = new NtruKeyFactory().privateKey(key);
    NtruMultiplication method = method(parameters, own);
    return operation(own.publicKey(), ciphertext -> own.decrypt(ciphertext, method));
  }

  private static Operation operation(
      NtruPublicKey key, Function<byte[], Optional<byte[]>> transform) {
    NtruParameters set = key.parameterSet();
    return new Operation(set.maxMessage, anyLength -> set.outputSize(), transform);
  }

  private static NtruMultiplication method(
      @Nullable AlgorithmParameterSpec parameters, FlexiKey key)
      throws InvalidAlgorithmParameterException {
    if (parameters instanceof NtruMultiplication method) {
      return method;
    }
    if (!areImplied(parameters, key)) {
      throw new InvalidAlgorithmParameterException(
          "NTRUSVES takes no parameters, an NtruMultiplication, or the key's own set");
    }
    return NtruMultiplication.CONSTANT_TIME;
  }
}
