package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;

/** Signs and verifies with no JCA provider installed. */
public final class SignWithRegistry {
  private SignWithRegistry() {}

  /** Prints whether the signature is valid. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] message = "firmware 1.4".getBytes(UTF_8);

    KeyPair keys = Registry.generateKeyPair("XMSS-SHA2_10_256"); // org.flexipq.api

    Signature engine = Registry.getSignature("XMSS");
    engine.initSign(keys.getPrivate());
    byte[] signature = engine.sign(message); // or a Path, of any size

    engine.initVerify(keys.getPublic());
    boolean valid = engine.verify(message, signature);

    System.out.println("valid: " + valid);
  }
}
