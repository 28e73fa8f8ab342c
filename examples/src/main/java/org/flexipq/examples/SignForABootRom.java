package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.SignatureFormSpec;

/** Makes and verifies a bare LMS signature. */
public final class SignForABootRom {
  private SignForABootRom() {}

  /** Prints whether the signature is valid. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] image = "firmware 1.4".getBytes(UTF_8);
    // quote
    KeyPair keys = Registry.generateKeyPair("LMS-SHA256_M24-H10W4");

    Signature engine = Registry.getSignature("LMS");
    engine.setParameter(SignatureFormSpec.BARE); // org.flexipq.api.spec
    engine.initSign(keys.getPrivate());
    byte[] signature = engine.sign(image);

    engine.initVerify(keys.getPublic());
    boolean valid = engine.verify(image, signature);
    // end quote
    System.out.println("valid: " + valid);
  }
}
