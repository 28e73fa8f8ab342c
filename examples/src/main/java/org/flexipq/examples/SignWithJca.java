package org.flexipq.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.Signature;
import org.flexipq.jca.FlexiPQProvider;

/** Signs and verifies through the JCA. */
public final class SignWithJca {
  private SignWithJca() {}

  /** Prints whether the signature is valid. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    byte[] message = "firmware 1.4".getBytes(UTF_8);

    Security.addProvider(new FlexiPQProvider());
    KeyPair keys = KeyPairGenerator.getInstance("ML-DSA-65", "FlexiPQ").generateKeyPair();

    Signature signer = Signature.getInstance("ML-DSA", "FlexiPQ");
    signer.initSign(keys.getPrivate());
    signer.update(message);
    byte[] signature = signer.sign();

    Signature verifier = Signature.getInstance("ML-DSA", "FlexiPQ");
    verifier.initVerify(keys.getPublic());
    verifier.update(message);
    System.out.println("valid: " + verifier.verify(signature));
  }
}
