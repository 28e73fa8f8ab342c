package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.security.SignatureException;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.AsymmetricCipherKeyPairGenerator;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.generators.XMSSKeyPairGenerator;
import org.bouncycastle.crypto.generators.XMSSMTKeyPairGenerator;
import org.bouncycastle.crypto.params.XMSSKeyGenerationParameters;
import org.bouncycastle.crypto.params.XMSSMTKeyGenerationParameters;
import org.bouncycastle.crypto.params.XMSSMTParameters;
import org.bouncycastle.crypto.params.XMSSParameters;
import org.bouncycastle.crypto.signers.XMSSMTSigner;
import org.bouncycastle.crypto.signers.XMSSSigner;
import org.flexipq.hashsig.xmss.XmssParameters;

/** Bouncy Castle's XMSS through its lightweight API, its fastest. Its state is never saved. */
@SuppressWarnings("NullAway.Init") // The keys come from generateKeys.
final class BouncyCastleXmss implements Contender {
  private final AsymmetricCipherKeyPairGenerator generator;
  private final Signer signer;
  private final long capacity;
  private AsymmetricCipherKeyPair keys;
  private long left;

  BouncyCastleXmss(XmssParameters set) {
    ASN1ObjectIdentifier digest =
        switch (set.hash()) {
          case SHA2_256 -> NISTObjectIdentifiers.id_sha256;
          case SHA2_512 -> NISTObjectIdentifiers.id_sha512;
          case SHAKE_256 -> NISTObjectIdentifiers.id_shake128;
          case SHAKE_512 -> NISTObjectIdentifiers.id_shake256;
          case SHAKE256_256 -> NISTObjectIdentifiers.id_shake256_len;
          case SHA2_192, SHAKE256_192 ->
              throw new IllegalArgumentException("Bouncy Castle's " + set + " is another scheme");
        };
    int n = set.hash().n();
    SecureRandom random = new SecureRandom();
    if (set.layers() == 1) {
      generator = new XMSSKeyPairGenerator();
      var parameters = new XMSSParameters(set.height(), digest, n);
      generator.init(new XMSSKeyGenerationParameters(parameters, random));
      signer = new XMSSSigner();
    } else {
      generator = new XMSSMTKeyPairGenerator();
      var parameters = new XMSSMTParameters(set.height(), set.layers(), digest, n);
      generator.init(new XMSSMTKeyGenerationParameters(parameters, random));
      signer = new XMSSMTSigner();
    }
    capacity = 1L << set.height();
  }

  @Override
  public void generateKeys() {
    keys = generator.generateKeyPair();
    left = capacity;
  }

  @Override
  public long signaturesLeft() {
    return left;
  }

  @Override
  public byte[] sign(byte[] message) throws SignatureException {
    signer.init(true, keys.getPrivate());
    signer.update(message, 0, message.length);
    left--;
    try {
      return signer.generateSignature();
    } catch (CryptoException e) {
      throw new SignatureException(e);
    }
  }

  @Override
  public boolean verify(byte[] message, byte[] signature) {
    signer.init(false, keys.getPublic());
    signer.update(message, 0, message.length);
    return signer.verifySignature(signature);
  }
}
