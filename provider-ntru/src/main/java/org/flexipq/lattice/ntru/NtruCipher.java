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
import org.flexipq.api.internal.Scheme;
import org.flexipq.core.keys.NamedKeyFactory;
import org.jspecify.annotations.Nullable;

/** The engine. Its parameters, if any, are an {@link NtruMultiplication}. */
final class NtruCipher extends AsymmetricBlockCipher {
  private final NamedKeyFactory<NtruParameters> keys;

  private NtruCipher(Scheme scheme) {
    keys = new NamedKeyFactory<>(scheme, NtruParameters.class);
  }

  static AsymmetricBlockCipher create(Scheme scheme) {
    return new NtruCipher(scheme);
  }

  static KEM kem(Scheme scheme) {
    return new NtruCipher(scheme).asKem();
  }

  @Override
  protected Operation encryption(
      Key key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    NtruPublicKey own = (NtruPublicKey) keys.publicKey(key);
    NtruMultiplication method = method(parameters, own);
    return operation(
        own.parameterSet(), message -> Optional.of(Sves.encrypt(own, message, method, random)));
  }

  @Override
  protected Operation decryption(Key key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    NtruPrivateKey own = (NtruPrivateKey) keys.privateKey(key);
    NtruMultiplication method = method(parameters, own);
    return operation(own.parameterSet(), ciphertext -> own.decrypt(ciphertext, method));
  }

  private static Operation operation(
      NtruParameters set, Function<byte[], Optional<byte[]>> transform) {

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
