package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.util.concurrent.Callable;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.KeyGenerationParameters;
import org.bouncycastle.pqc.crypto.newhope.NHAgreement;
import org.bouncycastle.pqc.crypto.newhope.NHExchangePairGenerator;
import org.bouncycastle.pqc.crypto.newhope.NHKeyPairGenerator;

/**
 * The peer's exchange. It stands apart, so that our first call does not open the peer's signed jar.
 */
final class BouncyCastleNewHope {
  private BouncyCastleNewHope() {}

  static Callable<NewHope.Offer> initiator(SecureRandom random) {
    var generator = new NHKeyPairGenerator();
    generator.init(new KeyGenerationParameters(random, 1024));
    var responder = new NHExchangePairGenerator(random);
    var agreement = new NHAgreement();
    return () -> {
      AsymmetricCipherKeyPair keys = generator.generateKeyPair();
      return () -> {
        var reply = responder.generateExchange(keys.getPublic()).getPublicKey();
        return () -> {
          agreement.init(keys.getPrivate());
          return agreement.calculateAgreement(reply);
        };
      };
    };
  }
}
