package org.flexipq.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import org.flexipq.api.internal.JdkProviders;
import org.flexipq.api.internal.Secret;
import org.jspecify.annotations.Nullable;

/** Encrypts a random seed. The secret is a hash of the seed and its ciphertext. */
final class CipherKem extends KEM {
  private static final byte[] LABEL = "FlexiPQ KEM v1".getBytes(US_ASCII);

  private final AsymmetricCipher cipher;

  CipherKem(AsymmetricCipher cipher) {
    this.cipher = cipher;
  }

  @Override
  public Encapsulator newEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec parameters, SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return new Sender(cipher.encryption(key, parameters, random), random);
  }

  @Override
  public Decapsulator newDecapsulator(PrivateKey key, @Nullable AlgorithmParameterSpec parameters)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    return new Receiver(cipher.decryption(key, parameters));
  }

  private record Sender(AsymmetricCipher.Operation encryption, SecureRandom random)
      implements Encapsulator {
    @Override
    public int encapsulationSize() {
      return size(encryption);
    }

    @Override
    public Encapsulated encapsulate() {
      byte[] seed = new byte[seedSize(encryption)];
      random.nextBytes(seed);
      byte[] ciphertext = encryption.transform().apply(seed).orElseThrow();
      return new Encapsulated(secret(seed, ciphertext), ciphertext);
    }
  }

  private record Receiver(AsymmetricCipher.Operation decryption) implements Decapsulator {
    @Override
    public int encapsulationSize() {
      return size(decryption);
    }

    @Override
    public byte[] decapsulate(byte[] encapsulation) throws BadPaddingException {
      if (encapsulation.length != encapsulationSize()) {
        throw AsymmetricCipher.failure();
      }
      byte[] ciphertext = encapsulation.clone();
      byte[] seed = decryption.transform().apply(ciphertext).orElseThrow(AsymmetricCipher::failure);
      if (seed.length != seedSize(decryption)) {
        Secret.wipe(seed);
        throw AsymmetricCipher.failure();
      }
      return secret(seed, ciphertext);
    }
  }

  private static int seedSize(AsymmetricCipher.Operation operation) {
    return Math.min(SECRET_SIZE, operation.maxMessageSize());
  }

  private static int size(AsymmetricCipher.Operation operation) {
    return operation.ciphertextSize().applyAsInt(seedSize(operation));
  }

  /** Returns SHA-256 of the label, the seed and the ciphertext, and wipes the seed. */
  private static byte[] secret(byte[] seed, byte[] ciphertext) {
    try {
      var sha256 = JdkProviders.digest("SHA-256");
      sha256.update(LABEL);
      sha256.update(seed);
      return sha256.digest(ciphertext);

    } finally {
      Secret.wipe(seed);
    }
  }
}
