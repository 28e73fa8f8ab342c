package com.example;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.flexipq.api.KeyPairGenerator;
import org.flexipq.api.Registry;
import org.flexipq.api.Signature;
import org.flexipq.hashsig.xmss.XmssHash;
import org.flexipq.hashsig.xmss.XmssParameters;

/** Signs and verifies with one provider module. */
public final class Main {
  private Main() {}

  /** Prints the schemes on the path, if all works. */
  public static void main(String[] arguments) throws GeneralSecurityException {
    KeyPairGenerator generator = Registry.getKeyPairGenerator("XMSS");
    generator.initialize(XmssParameters.xmss(XmssHash.SHA2_256, 4));
    KeyPair keys = generator.genKeyPair();
    Signature engine = Registry.getSignature("XMSS");
    engine.initSign(keys.getPrivate());
    byte[] signature = engine.sign(new byte[1]);
    engine.initVerify(keys.getPublic());
    if (!engine.verify(new byte[1], signature) || engine.verify(new byte[2], signature)) {
      throw new AssertionError("XMSS does not work");
    }
    System.out.println(
        Registry.getAlgorithms(Registry.KEY_FACTORY).stream()
            .filter(name -> !Registry.getStandardAlgParams(name).isEmpty())
            .sorted()
            .toList());
  }
}
