package org.flexipq.benchmarks;

import java.security.SecureRandom;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.digests.SHA512tDigest;
import org.bouncycastle.pqc.crypto.sphincs.SPHINCS256KeyGenerationParameters;
import org.bouncycastle.pqc.crypto.sphincs.SPHINCS256KeyPairGenerator;
import org.bouncycastle.pqc.crypto.sphincs.SPHINCS256Signer;

/** Bouncy Castle's SPHINCS-256 with SHA-2, through its lightweight API, its fastest. */
@SuppressWarnings("NullAway.Init") // The keys come from generateKeys.
final class BouncyCastleSphincs implements Contender {
  private final SPHINCS256KeyPairGenerator generator = new SPHINCS256KeyPairGenerator();
  private final SPHINCS256Signer signer =
      new SPHINCS256Signer(new SHA512tDigest(256), new SHA512Digest());
  private AsymmetricCipherKeyPair keys;

  BouncyCastleSphincs() {
    generator.init(
        new SPHINCS256KeyGenerationParameters(new SecureRandom(), new SHA512tDigest(256)));
  }

  @Override
  public void generateKeys() {
    keys = generator.generateKeyPair();
  }

  @Override
  public long signaturesLeft() {
    return Long.MAX_VALUE;
  }

  @Override
  public byte[] sign(byte[] message) {
    signer.init(true, keys.getPrivate());
    return signer.generateSignature(message);
  }

  @Override
  public boolean verify(byte[] message, byte[] signature) {
    signer.init(false, keys.getPublic());
    return signer.verifySignature(message, signature);
  }
}
