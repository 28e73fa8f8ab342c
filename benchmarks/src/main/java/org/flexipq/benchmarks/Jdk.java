package org.flexipq.benchmarks;

import java.security.KeyPair;
import java.security.SecureRandom;
import java.security.Security;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The JDK's public-key schemes, through the JCA. */
final class Jdk {
  private static final Map<String, String> SIGNATURES =
      Map.of(
          "RSA",
          "SHA256withRSA",
          "DSA",
          "SHA256withDSA",
          "EC",
          "SHA256withECDSA",
          "ML-DSA",
          "ML-DSA");

  private Jdk() {}

  /** RSA and DSA have 2,048 bits, EC is P-256, and the others have their default sets. */
  static List<String> available() {
    return Stream.of("RSA", "DSA", "EC", "ML-DSA", "ML-KEM")
        .filter(name -> Security.getProviders("KeyPairGenerator." + name) != null)
        .toList();
  }

  static Callable<?> task(String name, String operation) throws Exception {
    var generator = java.security.KeyPairGenerator.getInstance(name);
    if (!name.startsWith("ML-")) {
      generator.initialize(name.equals("EC") ? 256 : 2048);
    }
    KeyPair keys = generator.generateKeyPair();
    if (operation.equals("keygen")) {
      return generator::generateKeyPair;
    }
    if (!SIGNATURES.containsKey(name)) {
      return kem(keys, operation.equals("make"));
    }
    var engine = java.security.Signature.getInstance(SIGNATURES.get(name));
    engine.initSign(keys.getPrivate());
    byte[] signature = engine.sign();
    if (operation.equals("make")) {
      return engine::sign;
    }
    engine.initVerify(keys.getPublic());
    return () -> engine.verify(signature);
  }

  private static Callable<?> kem(KeyPair keys, boolean encapsulates) throws Exception {
    JcaKem kem = new JcaKem("ML-KEM", Security.getProvider("SunJCE"));
    Crystals.Maker sender = kem.sender(keys.getPublic(), new SecureRandom());
    Crystals.Checker receiver = kem.receiver(keys.getPrivate());
    byte[] nothing = {};
    byte[] sent = sender.make(nothing);
    return encapsulates ? () -> sender.make(nothing) : () -> receiver.check(nothing, sent);
  }
}
