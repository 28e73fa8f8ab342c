package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.MessageDigest;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.api.spec.PreHashSpec;

/** Signs a digest with SLH-DSA, and verifies the signature against the whole message. */
public final class SignADigest {
  private SignADigest() {}

  /** Prints whether the signature is valid. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] image = "firmware 1.4".getBytes(UTF_8);
    // quote
    KeyPair keys = Registry.generateKeyPair("SLH-DSA-SHA2-128s");
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(image); // on the build machine

    Signature signer = Registry.getSignature("HASH-SLH-DSA");
    signer.setParameter(PreHashSpec.precomputed("SHA-256")); // org.flexipq.api.spec
    signer.initSign(keys.getPrivate());
    byte[] signature = signer.sign(digest);

    Signature verifier = Registry.getSignature("HASH-SLH-DSA");
    verifier.setParameter(PreHashSpec.of("SHA-256"));
    verifier.initVerify(keys.getPublic());
    boolean valid = verifier.verify(image, signature);
    // end quote
    System.out.println("valid: " + valid);
  }
}
