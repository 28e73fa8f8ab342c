package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.ContextParameterSpec;
import org.flexipq.crystals.mldsa.ExternalMu;

/** Signs with ML-DSA on a machine that never sees the message. */
public final class SignWithExternalMu {
  private SignWithExternalMu() {}

  /** Prints whether the signature is valid. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] image = "firmware 1.4".getBytes(UTF_8);
    // quote
    KeyPair keys = Registry.generateKeyPair("ML-DSA-65");
    byte[] context = "firmware".getBytes(UTF_8);
    byte[] mu = ExternalMu.of(keys.getPublic(), context, image); // on the build machine

    Signature signer = Registry.getSignature("ML-DSA-EXTERNAL-MU");
    signer.initSign(keys.getPrivate());
    byte[] signature = signer.sign(mu);

    Signature verifier = Registry.getSignature("ML-DSA");
    verifier.setParameter(new ContextParameterSpec(context));
    verifier.initVerify(keys.getPublic());
    boolean valid = verifier.verify(image, signature);
    // end quote
    System.out.println("valid: " + valid);
  }
}
