package org.flexipq.oldpeer;

import java.security.SecureRandom;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.crypto.picnic.PicnicKeyGenerationParameters;
import org.bouncycastle.pqc.crypto.picnic.PicnicKeyPairGenerator;
import org.bouncycastle.pqc.crypto.picnic.PicnicParameters;
import org.bouncycastle.pqc.crypto.picnic.PicnicSigner;

/** Picnic, on messages of 32 bytes. */
public final class BouncyCastlePicnic {
  private BouncyCastlePicnic() {}

  /** Prepares "keygen", "sign" or "verify". */
  public static Callable<?> task(String set, String operation) throws ReflectiveOperationException {
    String name = set.replace("-", "").toLowerCase(Locale.ROOT);
    var generator = new PicnicKeyPairGenerator();
    generator.init(
        new PicnicKeyGenerationParameters(
            new SecureRandom(),
            (PicnicParameters) PicnicParameters.class.getField(name).get(null)));
    if (operation.equals("keygen")) {
      return generator::generateKeyPair;
    }
    AsymmetricCipherKeyPair keys = generator.generateKeyPair();
    PicnicSigner signer = new PicnicSigner();
    signer.init(true, keys.getPrivate());
    PicnicSigner verifier = new PicnicSigner();
    verifier.init(false, keys.getPublic());
    byte[] message = new byte[32];
    byte[] signature = signer.generateSignature(message);
    return operation.equals("sign")
        ? () -> signer.generateSignature(message)
        : () -> verifier.verifySignature(message, signature);
  }
}
