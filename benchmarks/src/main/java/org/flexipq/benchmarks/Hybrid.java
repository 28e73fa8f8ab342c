package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.util.concurrent.Callable;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.crypto.xwing.XWingKEMExtractor;
import org.bouncycastle.pqc.crypto.xwing.XWingKEMGenerator;
import org.bouncycastle.pqc.crypto.xwing.XWingKeyGenerationParameters;
import org.bouncycastle.pqc.crypto.xwing.XWingKeyPairGenerator;
import org.bouncycastle.pqc.crypto.xwing.XWingPrivateKeyParameters;
import org.openjdk.jmh.annotations.Param;

/** X-Wing beside Bouncy Castle, with a key that is reused. Most of its time is X25519's. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Hybrid extends Prepared {
  @Param("X-Wing")
  public String hybrid;

  @Param({"keygen", "make", "check"})
  public String operation;

  @Param({"BouncyCastle", "FlexiPQ"})
  public String subject;

  @Override
  Callable<?> prepare() throws Exception {
    return subject.equals("FlexiPQ") ? Operations.of(hybrid, operation) : peer();
  }

  private Callable<?> peer() {
    SecureRandom random = new SecureRandom();
    XWingKeyPairGenerator generator = new XWingKeyPairGenerator();
    generator.init(new XWingKeyGenerationParameters(random));
    AsymmetricCipherKeyPair keys = generator.generateKeyPair();
    XWingKEMGenerator sender = new XWingKEMGenerator(random);
    byte[] sent = sender.generateEncapsulated(keys.getPublic()).getEncapsulation();
    var receiver = new XWingKEMExtractor((XWingPrivateKeyParameters) keys.getPrivate());
    return switch (operation) {
      case "keygen" -> generator::generateKeyPair;
      case "make" -> () -> sender.generateEncapsulated(keys.getPublic());
      default -> () -> receiver.extractSecret(sent);
    };
  }
}
