package org.flexipq.examples;

import static java.util.Objects.requireNonNull;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.Arrays;
import org.flexipq.api.KeyAgreement;
import org.flexipq.api.Registry;

/** Runs one NewHope exchange. */
public final class AgreeOnAKey {
  private AgreeOnAKey() {}

  /** Prints whether both sides have one secret. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    // quote
    KeyPair offer = Registry.getKeyPairGenerator("NewHope").genKeyPair(); // Alice sends the key

    KeyAgreement bob = Registry.getKeyAgreement("NewHope");
    bob.init(null);
    PublicKey reply = requireNonNull(bob.doPhase(offer.getPublic(), true)); // Bob sends this back
    byte[] bobsSecret = bob.generateSecret();

    KeyAgreement alice = Registry.getKeyAgreement("NewHope");
    alice.init(offer.getPrivate());
    alice.doPhase(reply, true); // destroys the private key
    byte[] alicesSecret = alice.generateSecret();
    // end quote

    System.out.println("valid: " + Arrays.equals(alicesSecret, bobsSecret));
  }
}
