package org.flexipq.benchmarks;

import java.security.SecureRandom;
import java.util.Locale;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.generators.HSSKeyPairGenerator;
import org.bouncycastle.crypto.params.HSSKeyGenerationParameters;
import org.bouncycastle.crypto.params.HSSPrivateKeyParameters;
import org.bouncycastle.crypto.params.LMSParameters;
import org.bouncycastle.crypto.signers.HSSSigner;
import org.bouncycastle.jcajce.spec.LMSKeyGenParameterSpec;

/** Bouncy Castle's LMS through its lightweight API, its fastest. Its state is never saved. */
@SuppressWarnings("NullAway.Init") // The keys come from generateKeys.
final class BouncyCastleLms implements Contender {
  private final HSSKeyPairGenerator generator = new HSSKeyPairGenerator();
  private final HSSSigner signer = new HSSSigner();
  private AsymmetricCipherKeyPair keys;

  /** Takes the name of a set of one level, such as {@code LMS-SHA256_M32-H10W4}. */
  BouncyCastleLms(String set) {
    String[] parts = set.toLowerCase(Locale.ROOT).split("-|_m|(?=w)", -1);
    String family = parts[1].replace("shake", "shake256") + "-n" + parts[2];
    var spec =
        LMSKeyGenParameterSpec.fromNames("lms-" + family + "-" + parts[3], family + "-" + parts[4]);
    LMSParameters[] levels = {
      LMSParameters.create(spec.getLMSigParameters(), spec.getLMOtsParameters())
    };
    generator.init(new HSSKeyGenerationParameters(levels, new SecureRandom()));
  }

  @Override
  public void generateKeys() {
    keys = generator.generateKeyPair();
  }

  @Override
  public long signaturesLeft() {
    return ((HSSPrivateKeyParameters) keys.getPrivate()).getUsagesRemaining();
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
