package org.flexipq.core.symmetric;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.spec.PBEParameterSpec;
import org.flexipq.api.KeyDerivation;
import org.flexipq.api.internal.Bytes;
import org.flexipq.api.internal.Secret;
import org.flexipq.core.hash.Hmac;
import org.flexipq.core.hash.Words;

/** PBKDF2 (RFC 8018, section 5.2) on any bytes. The JDK's takes only text. */
final class Pbkdf2 extends KeyDerivation {
  /**
   * The count is read from the ciphertext's parameters, so without a limit a sender could stall
   * whoever decrypts.
   */
  private static final int MOST_ITERATIONS = 10_000_000;

  private final Hmac hmac;

  Pbkdf2(Hmac hmac) {
    this.hmac = hmac;
  }

  @Override
  protected void check(AlgorithmParameterSpec parameters)
      throws InvalidAlgorithmParameterException {
    if (!(parameters instanceof PBEParameterSpec spec)) {
      throw new InvalidAlgorithmParameterException("PBKDF2 takes a PBEParameterSpec");
    }
    if (spec.getIterationCount() < 1 || spec.getIterationCount() > MOST_ITERATIONS) {
      throw new InvalidAlgorithmParameterException(
          "the iteration count is "
              + spec.getIterationCount()
              + ", not from 1 to the limit of "
              + MOST_ITERATIONS);
    }
  }

  @Override
  protected int maxLength() {
    return 1 << 20;
  }

  @Override
  protected void derive(byte[] secret, AlgorithmParameterSpec parameters, byte[] key) {
    PBEParameterSpec spec = (PBEParameterSpec) parameters;
    int size = hmac.getMacLength();
    hmac.init(secret);
    for (int done = 0; done < key.length; done += size) {
      byte[] link =
          Bytes.concat(
              spec.getSalt(), ByteBuffer.allocate(Integer.BYTES).putInt(done / size + 1).array());
      for (int i = 0; i < spec.getIterationCount(); i++) {
        hmac.update(link);
        Secret.wipe(link);
        link = hmac.doFinal();
        Words.xor(link, 0, key, done, Math.min(size, key.length - done));
      }
      Secret.wipe(link);
    }
    hmac.init(new byte[0]);
  }
}
