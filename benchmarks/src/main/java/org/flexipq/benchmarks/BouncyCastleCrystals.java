package org.flexipq.benchmarks;

import java.io.IOException;
import java.security.KeyPair;
import java.security.SecureRandom;
import org.bouncycastle.crypto.generators.MLDSAKeyPairGenerator;
import org.bouncycastle.crypto.generators.MLKEMKeyPairGenerator;
import org.bouncycastle.crypto.kems.MLKEMExtractor;
import org.bouncycastle.crypto.kems.MLKEMGenerator;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.MLDSAKeyGenerationParameters;
import org.bouncycastle.crypto.params.MLDSAParameters;
import org.bouncycastle.crypto.params.MLDSAPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLDSAPublicKeyParameters;
import org.bouncycastle.crypto.params.MLKEMKeyGenerationParameters;
import org.bouncycastle.crypto.params.MLKEMParameters;
import org.bouncycastle.crypto.params.MLKEMPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLKEMPublicKeyParameters;
import org.bouncycastle.crypto.signers.MLDSASigner;
import org.bouncycastle.crypto.util.PublicKeyFactory;
import org.flexipq.api.internal.RawKey;

/** Bouncy Castle's ML-KEM and ML-DSA by their quickest way: its own API, and raw keys. */
final class BouncyCastleCrystals {
  private BouncyCastleCrystals() {}

  static Crystals.Library of(KeyPair keys) throws IOException {
    byte[] known = ((RawKey) keys.getPublic()).raw();
    byte[] secret = ((RawKey) keys.getPrivate()).raw();
    AsymmetricKeyParameter key = PublicKeyFactory.createKey(keys.getPublic().getEncoded());
    return key instanceof MLKEMPublicKeyParameters ofKem
        ? mlKem(ofKem.getParameters(), known, secret)
        : mlDsa(((MLDSAPublicKeyParameters) key).getParameters(), known, secret);
  }

  private static Crystals.Library mlKem(MLKEMParameters set, byte[] ek, byte[] dk) {
    SecureRandom random = CheapRandom.seeded();
    MLKEMKeyPairGenerator generator = new MLKEMKeyPairGenerator();
    generator.init(new MLKEMKeyGenerationParameters(random, set));
    return new Crystals.Library() {
      @Override
      public Object generateKeys() {
        return generator.generateKeyPair();
      }

      @Override
      public Crystals.Maker maker() {
        MLKEMPublicKeyParameters key = new MLKEMPublicKeyParameters(set, ek);
        MLKEMGenerator sender = new MLKEMGenerator(random);
        return unused -> sender.generateEncapsulated(key).getEncapsulation();
      }

      @Override
      public Crystals.Checker checker() {
        MLKEMExtractor receiver = new MLKEMExtractor(new MLKEMPrivateKeyParameters(set, dk));
        return (unused, c) -> receiver.extractSecret(c);
      }
    };
  }

  /** Without a source of randomness, it signs with rnd = 0. */
  private static Crystals.Library mlDsa(MLDSAParameters set, byte[] pk, byte[] sk) {
    MLDSAKeyPairGenerator generator = new MLDSAKeyPairGenerator();
    generator.init(new MLDSAKeyGenerationParameters(CheapRandom.seeded(), set));
    return new Crystals.Library() {
      @Override
      public Object generateKeys() {
        return generator.generateKeyPair();
      }

      @Override
      public Crystals.Maker maker() {
        MLDSASigner signer = new MLDSASigner();
        signer.init(true, new MLDSAPrivateKeyParameters(set, sk));
        return message -> {
          signer.update(message, 0, message.length);
          return signer.generateSignature();
        };
      }

      @Override
      public Crystals.Checker checker() {
        MLDSASigner verifier = new MLDSASigner();
        verifier.init(false, new MLDSAPublicKeyParameters(set, pk));
        return (message, signature) -> {
          verifier.update(message, 0, message.length);
          return verifier.verifySignature(signature);
        };
      }
    };
  }
}
