package org.flexipq.benchmarks;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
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

  /** By reflection, as this module is compiled against the API of Java 17. */
  private static Callable<?> kem(KeyPair keys, boolean encapsulates)
      throws ReflectiveOperationException {
    Class<?> type = Class.forName("javax.crypto.KEM");
    Object kem = type.getMethod("getInstance", String.class).invoke(null, "ML-KEM");
    Object sender =
        type.getMethod("newEncapsulator", PublicKey.class).invoke(kem, keys.getPublic());
    Object receiver =
        type.getMethod("newDecapsulator", PrivateKey.class).invoke(kem, keys.getPrivate());
    var encapsulate = sender.getClass().getMethod("encapsulate");
    var decapsulate = receiver.getClass().getMethod("decapsulate", byte[].class);
    Object result = encapsulate.invoke(sender);
    Object sent = result.getClass().getMethod("encapsulation").invoke(result);
    return encapsulates
        ? () -> encapsulate.invoke(sender)
        : () -> decapsulate.invoke(receiver, sent);
  }
}
