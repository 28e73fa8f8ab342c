package org.flexipq.oldpeer;

import java.security.SecureRandom;
import java.util.concurrent.Callable;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.legacy.crypto.mceliece.McElieceCCA2KeyGenerationParameters;
import org.bouncycastle.pqc.legacy.crypto.mceliece.McElieceCCA2KeyPairGenerator;
import org.bouncycastle.pqc.legacy.crypto.mceliece.McElieceCCA2Parameters;
import org.bouncycastle.pqc.legacy.crypto.mceliece.McElieceKobaraImaiCipher;

/** McEliece with the Kobara-Imai conversion, on messages of 32 bytes. */
public final class BouncyCastleMcEliece {
  private BouncyCastleMcEliece() {}

  /** Prepares "keygen", "encrypt" or "decrypt". */
  public static Callable<?> task(String set, String operation) {
    String[] sizes = set.split("-[mt]", -1);
    var generator = new McElieceCCA2KeyPairGenerator();
    generator.init(
        new McElieceCCA2KeyGenerationParameters(
            new SecureRandom(),
            new McElieceCCA2Parameters(Integer.parseInt(sizes[1]), Integer.parseInt(sizes[2]))));
    AsymmetricCipherKeyPair keys = generator.generateKeyPair();
    var encrypter = new McElieceKobaraImaiCipher();
    encrypter.init(true, keys.getPublic());
    var decrypter = new McElieceKobaraImaiCipher();
    decrypter.init(false, keys.getPrivate());
    byte[] message = new byte[32];
    byte[] ciphertext = encrypter.messageEncrypt(message);
    return switch (operation) {
      case "keygen" -> generator::generateKeyPair;
      case "encrypt" -> () -> encrypter.messageEncrypt(message);
      default -> () -> decrypter.messageDecrypt(ciphertext);
    };
  }
}
