package org.flexipq.benchmarks;

import java.lang.reflect.Method;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;

/** The JCA's KEM, by reflection, as this module is compiled against the API of Java 17. */
final class JcaKem {
  private final Object kem;
  private final Method newEncapsulator;
  private final Method newDecapsulator;
  private final Method encapsulate;
  private final Method encapsulation;
  private final Method decapsulate;

  JcaKem(String algorithm, Provider provider) throws ReflectiveOperationException {
    Class<?> type = Class.forName("javax.crypto.KEM");
    kem =
        type.getMethod("getInstance", String.class, Provider.class)
            .invoke(null, algorithm, provider);
    newEncapsulator = type.getMethod("newEncapsulator", PublicKey.class, SecureRandom.class);
    newDecapsulator = type.getMethod("newDecapsulator", PrivateKey.class);
    encapsulate = newEncapsulator.getReturnType().getMethod("encapsulate");
    encapsulation = encapsulate.getReturnType().getMethod("encapsulation");
    decapsulate = newDecapsulator.getReturnType().getMethod("decapsulate", byte[].class);
  }

  Crystals.Maker sender(PublicKey key, SecureRandom random) throws ReflectiveOperationException {
    Object sender = newEncapsulator.invoke(kem, key, random);
    return unused -> (byte[]) encapsulation.invoke(encapsulate.invoke(sender));
  }

  Crystals.Checker receiver(PrivateKey key) throws ReflectiveOperationException {
    Object receiver = newDecapsulator.invoke(kem, key);
    return (unused, sent) -> decapsulate.invoke(receiver, (Object) sent);
  }
}
