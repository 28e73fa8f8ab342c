package org.flexipq.benchmarks;

import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.jspecify.annotations.Nullable;

/** ML-KEM or ML-DSA through the JCA, from FlexiPQ or from the JDK. */
class JcaCrystals implements Crystals.Library {
  /** With rnd = 0, each subject needs the same rounds for a message. */
  private static final SecureRandom ZEROS = CheapRandom.zeros();

  private final SecureRandom random = CheapRandom.seeded();
  private final KeyPairGenerator generator;
  private final KeyFactory factory;
  private final X509EncodedKeySpec publicKey;
  private final PKCS8EncodedKeySpec privateKey;
  private final Provider provider;
  private final String set;
  private final @Nullable JcaKem kem;

  JcaCrystals(Provider provider, String set, KeyPair keys) throws Exception {
    this.provider = provider;
    this.set = set;
    generator = KeyPairGenerator.getInstance(set, provider);
    generator.initialize(new NamedParameterSpec(set), random);
    factory = KeyFactory.getInstance(set, provider);
    publicKey = new X509EncodedKeySpec(keys.getPublic().getEncoded());
    privateKey = new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded());
    kem = set.startsWith("ML-KEM") ? new JcaKem(set, provider) : null;
  }

  @Override
  public Object generateKeys() {
    return generator.generateKeyPair();
  }

  @Override
  public Crystals.Maker maker() throws Exception {
    if (kem != null) {
      return kem.sender(factory.generatePublic(publicKey), random);
    }
    Signature signer = Signature.getInstance(set, provider);
    signer.initSign(factory.generatePrivate(privateKey), ZEROS);
    return message -> {
      signer.update(message);
      return signer.sign();
    };
  }

  @Override
  public Crystals.Checker checker() throws Exception {
    if (kem != null) {
      return kem.receiver(factory.generatePrivate(privateKey));
    }
    Signature verifier = Signature.getInstance(set, provider);
    verifier.initVerify(factory.generatePublic(publicKey));
    return (message, signature) -> {
      verifier.update(message);
      return verifier.verify(signature);
    };
  }
}
