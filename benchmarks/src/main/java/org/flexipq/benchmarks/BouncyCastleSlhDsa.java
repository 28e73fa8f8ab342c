package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.util.Locale;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.generators.SLHDSAKeyPairGenerator;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.params.SLHDSAKeyGenerationParameters;
import org.bouncycastle.crypto.params.SLHDSAParameters;
import org.bouncycastle.crypto.signers.SLHDSASigner;

/** Bouncy Castle's SLH-DSA, pure and hedged, through its lightweight API, its fastest. */
@SuppressWarnings("NullAway.Init") // The keys come from generateKeys.
final class BouncyCastleSlhDsa implements Contender {
  private final SecureRandom random = new SecureRandom();
  private final SLHDSAKeyPairGenerator generator = new SLHDSAKeyPairGenerator();
  private final SLHDSASigner signer = new SLHDSASigner();
  private AsymmetricCipherKeyPair keys;

  /** Takes a name such as SLH-DSA-SHA2-128s, for which the peer has the constant sha2_128s. */
  BouncyCastleSlhDsa(String set) throws ReflectiveOperationException {
    String field = set.substring("SLH-DSA-".length()).replace('-', '_').toLowerCase(Locale.ROOT);
    var parameters = (SLHDSAParameters) SLHDSAParameters.class.getField(field).get(null);
    generator.init(new SLHDSAKeyGenerationParameters(random, parameters));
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
    signer.init(true, new ParametersWithRandom(keys.getPrivate(), random));
    return signer.generateSignature(message);
  }

  @Override
  public boolean verify(byte[] message, byte[] signature) {
    signer.init(false, keys.getPublic());
    return signer.verifySignature(message, signature);
  }
}
