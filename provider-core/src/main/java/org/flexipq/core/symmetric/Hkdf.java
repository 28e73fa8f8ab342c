package org.flexipq.core.symmetric;

import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import org.flexipq.api.KeyDerivation;
import org.flexipq.api.internal.Secret;
import org.flexipq.api.spec.HkdfParameterSpec;
import org.flexipq.core.hash.Hmac;

/** HKDF (RFC 5869): extract, then expand. */
final class Hkdf extends KeyDerivation {
  private final Hmac hmac;

  Hkdf(Hmac hmac) {
    this.hmac = hmac;
  }

  @Override
  protected void check(AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    if (!(parameters instanceof HkdfParameterSpec)) {
      throw new InvalidAlgorithmParameterException("HKDF takes an HkdfParameterSpec");
    }
  }

  @Override
  protected int maxLength() {
    return 255 * hmac.getMacLength();
  }

  @Override
  protected void derive(byte[] secret, AlgorithmParameterSpec parameters, byte[] key) {
    HkdfParameterSpec spec = (HkdfParameterSpec) parameters;
    hmac.init(spec.getSalt());
    byte[] extracted = hmac.doFinal(secret);
    hmac.init(extracted);
    byte[] block = new byte[0];
    for (int done = 0, number = 1; done < key.length; done += block.length, number++) {
      hmac.update(block);
      hmac.update(spec.getInfo());
      Secret.wipe(block);
      block = hmac.doFinal(new byte[] {(byte) number});
      System.arraycopy(block, 0, key, done, Math.min(block.length, key.length - done));
    }
    Secret.wipe(extracted, block);
    hmac.init(new byte[0]);
  }
}
