package org.flexipq.examples;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
import org.flexipq.api.KEM;
import org.flexipq.api.Registry;

/** Sends a new secret to the holder of a key of ML-KEM. */
public final class ShareASecret {
  private ShareASecret() {}

  /** Prints whether both sides have the same secret. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    // quote
    KeyPair keys = Registry.generateKeyPair("ML-KEM-768");
    KEM kem = Registry.getKEM("ML-KEM"); // org.flexipq.api

    KEM.Encapsulated sent = kem.newEncapsulator(keys.getPublic()).encapsulate();
    byte[] sendersSecret = sent.secret();
    byte[] receiversSecret =
        kem.newDecapsulator(keys.getPrivate()).decapsulate(sent.encapsulation());
    // end quote
    System.out.println("valid: " + Arrays.equals(sendersSecret, receiversSecret));
  }
}
