package org.flexipq.oldpeer;

import java.util.concurrent.Callable;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyGenerationParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyPairGenerator;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEngine;

/** NTRU, on messages of 32 bytes. */
public final class BouncyCastleNtru {
  private BouncyCastleNtru() {}

  /** Prepares "keygen", "encrypt" or "decrypt". */
  public static Callable<?> task(String set, String operation)
      throws ReflectiveOperationException, org.bouncycastle.crypto.InvalidCipherTextException {
    var generator = new NTRUEncryptionKeyPairGenerator();
    generator.init(
        (NTRUEncryptionKeyGenerationParameters)
            NTRUEncryptionKeyGenerationParameters.class.getField(set.replace("BC-", "")).get(null));
    AsymmetricCipherKeyPair keys = generator.generateKeyPair();
    NTRUEngine encrypter = new NTRUEngine();
    encrypter.init(true, keys.getPublic());
    NTRUEngine decrypter = new NTRUEngine();
    decrypter.init(false, keys.getPrivate());
    byte[] message = new byte[32];
    byte[] ciphertext = encrypter.processBlock(message, 0, message.length);
    return switch (operation) {
      case "keygen" -> generator::generateKeyPair;
      case "encrypt" -> () -> encrypter.processBlock(message, 0, message.length);
      default -> () -> decrypter.processBlock(ciphertext, 0, ciphertext.length);
    };
  }
}
